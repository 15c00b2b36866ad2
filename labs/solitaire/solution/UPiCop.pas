UNIT UPiCop;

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

Procedure Crear_Pila(Var sta: Pila);
Begin
  sta.Cima := Nil
End;

Function Pila_Vacia(sta: Pila): Boolean;
Begin
  Pila_Vacia := sta.Cima = Nil
End;

Function Apilar(Var sta: Pila; x: Valor): Boolean;
Var p: Ptro;
Begin
  New(p); p^.Info := x; p^.Sig := sta.Cima; sta.Cima := p;
  Apilar := True
End;

Function Desapilar(Var sta: Pila): Boolean;
Var p: Ptro;
Begin
  Desapilar := sta.Cima <> Nil;
  If sta.Cima = Nil Then Exit;
  p := sta.Cima; sta.Cima := p^.Sig; Dispose(p)
End;

Function Cima_Pila(sta: Pila; Var x: Valor): Boolean;
Begin
  Cima_Pila := sta.Cima <> Nil;
  If sta.Cima <> Nil Then x := sta.Cima^.Info
End;

Procedure Crear_Cola(Var que: Cola);
Begin
  que.Ini := Nil; que.Fin := Nil
End;

Function Cola_Vacia(que: Cola): Boolean;
Begin
  Cola_Vacia := que.Ini = Nil
End;

Function Encolar(Var que: Cola; x: Valor): Boolean;
Var n: Ptro;
Begin
  New(n); n^.Info := x; n^.Sig := Nil;
  If que.Fin = Nil Then que.Ini := n Else que.Fin^.Sig := n;
  que.Fin := n;
  Encolar := True
End;

Function Desencolar(Var que: Cola): Boolean;
Var n: Ptro;
Begin
  Desencolar := que.Ini <> Nil;
  If que.Ini = Nil Then Exit;
  n := que.Ini; que.Ini := n^.Sig; Dispose(n);
  If que.Ini = Nil Then que.Fin := Nil
End;

Function Primero_Cola(que: Cola; Var x: Valor): Boolean;
Begin
  Primero_Cola := que.Ini <> Nil;
  If que.Ini <> Nil Then x := que.Ini^.Info
End;

BEGIN
END.
