Program Solitario(Input, Output);

Uses
  Crt, U_Tipo, UPiCov;

Const
  TotalCartas = NumPalos * CartasPorPalo;

Type
  Indice = 1..TotalCartas;
  Baraja = Array[Indice] of Carta;
  Mazos = Array[1..NumPalos] of Pila;

Procedure Inicia_Baraja(Var bar: Baraja);
Var i: Integer;
Begin
  For i := 1 To TotalCartas Do
  Begin
    bar[i].PaloCarta := (i - 1) Div CartasPorPalo + 1;
    bar[i].NumCarta := (i - 1) Mod CartasPorPalo + 1
  End
End;

Procedure Mezclar_Baraja(Var bar: Baraja);
Var i, j: Integer; c: Carta;
Begin
  For i := 1 To TotalCartas - 1 Do
  Begin
    j := i + Random(TotalCartas - i + 1);
    c := bar[i]; bar[i] := bar[j]; bar[j] := c
  End
End;

Function Encola_Baraja(Var que: Cola; bar: Baraja): Boolean;
Var i: Integer;
Begin
  Encola_Baraja := True;
  For i := 1 To TotalCartas Do If Not Encolar(que, bar[i]) Then Encola_Baraja := False
End;

Function Muestra_Cola_Cartas(Var que: Cola): Boolean;
Var aux: Cola; c: Carta;
Begin
  Crear_Cola(aux);
  While Primero_Cola(que, c) Do
  Begin Write(c.NumCarta, Copy('oceb', c.PaloCarta, 1), ' '); Desencolar(que); Encolar(aux, c) End;
  que := aux; WriteLn;
  Muestra_Cola_Cartas := True
End;

Function Muestra_Pilas_Cartas(maz: Mazos): Boolean;
Var p: Palo; c: Carta;
Begin
  For p := 1 To NumPalos Do If Cima_Pila(maz[p], c) Then Write(c.NumCarta: 3) Else Write(' --');
  WriteLn;
  Muestra_Pilas_Cartas := True
End;

Var bar: Baraja; que: Cola; maz: Mazos; p: Palo; tecla: Char; examinadas, apiladas: Integer;

Procedure Muestra;
Begin
  ClrScr; Muestra_Cola_Cartas(que); Muestra_Pilas_Cartas(maz);
  WriteLn('Examinadas: ', examinadas, '  Apiladas: ', apiladas)
End;

Procedure Paso;
Var c, tope: Carta; toca: Integer;
Begin
  If Not Primero_Cola(que, c) Then Exit;
  Desencolar(que); Inc(examinadas);
  If Cima_Pila(maz[c.PaloCarta], tope) Then toca := tope.NumCarta + 1 Else toca := 1;
  If c.NumCarta = toca Then Begin Apilar(maz[c.PaloCarta], c); Inc(apiladas) End Else Encolar(que, c)
End;

BEGIN
  Randomize;
  Inicia_Baraja(bar); Mezclar_Baraja(bar);
  Crear_Cola(que); Encola_Baraja(que, bar);
  For p := 1 To NumPalos Do Crear_Pila(maz[p]);
  examinadas := 0; apiladas := 0;
  Muestra;
  Repeat
    tecla := ReadKey;
    If tecla <> #27 Then Begin Paso; Muestra End
  Until (tecla = #27) Or Cola_Vacia(que)
END.
