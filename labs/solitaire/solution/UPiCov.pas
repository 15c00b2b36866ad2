UNIT UPiCov;

INTERFACE

Uses
  U_Tipo;

Const
  MAX = NumPalos * CartasPorPalo + 1;

Type
  Pila = Record
    Info: Array[1..MAX] of Valor;
    Cima: 0..MAX
  End;
  Cola = Record
    Info: Array[1..MAX] of Valor;
    Ini, Fin: 0..MAX;
  End;

Procedure Crear_Pila(Var sta: Pila);
Function Pila_Vacia(sta: Pila): Boolean;
Function Apilar(Var sta: Pila; x: Valor): Boolean;
Function Desapilar(Var sta: Pila): Boolean;
Function Cima_Pila(sta: Pila; Var x: Valor): Boolean;

Procedure Crear_Cola(Var que: Cola);
Function Cola_Vacia(que: Cola): Boolean;
Function Encolar(Var que: Cola; x: Valor): Boolean;
Function Desencolar(Var que: Cola): Boolean;
Function Primero_Cola(que: Cola; Var x: Valor): Boolean;

IMPLEMENTATION

Procedure Crear_Pila(Var sta: Pila);
Begin
  sta.Cima := 0
End;

Function Pila_Vacia(sta: Pila): Boolean;
Begin
  Pila_Vacia := sta.Cima = 0
End;

Function Apilar(Var sta: Pila; x: Valor): Boolean;
Begin
  If sta.Cima = MAX Then Apilar := False
  Else Begin sta.Cima := sta.Cima + 1; sta.Info[sta.Cima] := x; Apilar := True End
End;

Function Desapilar(Var sta: Pila): Boolean;
Begin
  Desapilar := Not Pila_Vacia(sta);
  If Not Pila_Vacia(sta) Then sta.Cima := sta.Cima - 1
End;

Function Cima_Pila(sta: Pila; Var x: Valor): Boolean;
Begin
  Cima_Pila := sta.Cima > 0;
  If sta.Cima > 0 Then x := sta.Info[sta.Cima]
End;

Function Siguiente(i: Integer): Integer;
Begin
  Siguiente := i Mod MAX + 1
End;

Procedure Crear_Cola(Var que: Cola);
Begin
  que.Ini := 1; que.Fin := 1
End;

Function Cola_Vacia(que: Cola): Boolean;
Begin
  Cola_Vacia := que.Ini = que.Fin
End;

Function Encolar(Var que: Cola; x: Valor): Boolean;
Begin
  If Siguiente(que.Fin) = que.Ini Then Encolar := False
  Else Begin que.Info[que.Fin] := x; que.Fin := Siguiente(que.Fin); Encolar := True End
End;

Function Desencolar(Var que: Cola): Boolean;
Begin
  If Cola_Vacia(que) Then Desencolar := False
  Else Begin que.Ini := Siguiente(que.Ini); Desencolar := True End
End;

Function Primero_Cola(que: Cola; Var x: Valor): Boolean;
Begin
  Primero_Cola := Not Cola_Vacia(que);
  If Not Cola_Vacia(que) Then x := que.Info[que.Ini]
End;

BEGIN
END.
