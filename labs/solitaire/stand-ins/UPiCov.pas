{ What solit is judged on, in place of its student's UPiCov. Ini is 0 in an empty queue, so all its
  slots are used, and a program may enqueue a card before it dequeues it. }
UNIT UPiCov;
{$mode objfpc}{$R-}{$Q-}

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
  Result := sta.Cima = 0
End;

Function Apilar(Var sta: Pila; x: Valor): Boolean;
Begin
  Result := sta.Cima < MAX;
  If Not Result Then Exit;
  Inc(sta.Cima);
  sta.Info[sta.Cima] := x
End;

Function Desapilar(Var sta: Pila): Boolean;
Begin
  Result := sta.Cima > 0;
  If Result Then Dec(sta.Cima)
End;

Function Cima_Pila(sta: Pila; Var x: Valor): Boolean;
Begin
  Result := sta.Cima > 0;
  If Result Then x := sta.Info[sta.Cima]
End;

Procedure Crear_Cola(Var que: Cola);
Begin
  que.Ini := 0;
  que.Fin := 0
End;

Function Cola_Vacia(que: Cola): Boolean;
Begin
  Result := que.Ini = 0
End;

Function Encolar(Var que: Cola; x: Valor): Boolean;
Begin
  Result := que.Fin Mod MAX + 1 <> que.Ini;
  If Not Result Then Exit;
  que.Fin := que.Fin Mod MAX + 1;
  que.Info[que.Fin] := x;
  If que.Ini = 0 Then que.Ini := que.Fin
End;

Function Desencolar(Var que: Cola): Boolean;
Begin
  Result := que.Ini <> 0;
  If que.Ini = que.Fin Then Crear_Cola(que) Else que.Ini := que.Ini Mod MAX + 1
End;

Function Primero_Cola(que: Cola; Var x: Valor): Boolean;
Begin
  Result := que.Ini <> 0;
  If Result Then x := que.Info[que.Ini]
End;

END.
