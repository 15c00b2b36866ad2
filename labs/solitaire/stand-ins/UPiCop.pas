{ What solit is judged on, in place of its student's UPiCop. It disposes of no node, so a program
  may empty a copy of a pile or of the queue in order to show it. }
UNIT UPiCop;
{$mode objfpc}{$R-}{$Q-}

INTERFACE

Uses
  U_Tipo;

Type
  Ptro = ^Nodo;
  Nodo = Record
    Info: Valor;
    Sig: Ptro;
  End;
  Pila = Record
    Cima: Ptro;
  End;
  Cola = Record
    Ini, Fin: Ptro;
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

Function NewNode(x: Valor; Sig: Ptro): Ptro;
Begin
  New(Result);
  Result^.Info := x;
  Result^.Sig := Sig
End;

Procedure Crear_Pila(Var sta: Pila);
Begin
  sta.Cima := Nil
End;

Function Pila_Vacia(sta: Pila): Boolean;
Begin
  Result := sta.Cima = Nil
End;

Function Apilar(Var sta: Pila; x: Valor): Boolean;
Begin
  sta.Cima := NewNode(x, sta.Cima);
  Result := True
End;

Function Desapilar(Var sta: Pila): Boolean;
Begin
  Result := sta.Cima <> Nil;
  If Result Then sta.Cima := sta.Cima^.Sig
End;

Function Cima_Pila(sta: Pila; Var x: Valor): Boolean;
Begin
  Result := sta.Cima <> Nil;
  If Result Then x := sta.Cima^.Info
End;

Procedure Crear_Cola(Var que: Cola);
Begin
  que.Ini := Nil;
  que.Fin := Nil
End;

Function Cola_Vacia(que: Cola): Boolean;
Begin
  Result := que.Ini = Nil
End;

Function Encolar(Var que: Cola; x: Valor): Boolean;
Begin
  If que.Ini = Nil Then
  Begin
    que.Ini := NewNode(x, Nil);
    que.Fin := que.Ini
  End
  Else
  Begin
    que.Fin^.Sig := NewNode(x, Nil);
    que.Fin := que.Fin^.Sig
  End;
  Result := True
End;

Function Desencolar(Var que: Cola): Boolean;
Begin
  Result := que.Ini <> Nil;
  If que.Ini = que.Fin Then Crear_Cola(que) Else que.Ini := que.Ini^.Sig
End;

Function Primero_Cola(que: Cola; Var x: Valor): Boolean;
Begin
  Result := que.Ini <> Nil;
  If Result Then x := que.Ini^.Info
End;

END.
