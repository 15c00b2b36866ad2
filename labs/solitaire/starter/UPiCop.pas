{ A stack and a queue, each on linked nodes.
  Check it with: tapete lab check . }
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

{ Makes the stack empty, whatever it held. }
Procedure Crear_Pila(Var sta: Pila);
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Whether the stack holds nothing. }
Function Pila_Vacia(sta: Pila): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Puts x on top. Returns True. }
Function Apilar(Var sta: Pila; x: Valor): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Removes the top card. Returns False if the stack is empty. }
Function Desapilar(Var sta: Pila): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Copies the top card to x. Returns False if the stack is empty. }
Function Cima_Pila(sta: Pila; Var x: Valor): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Makes the queue empty, whatever it held. }
Procedure Crear_Cola(Var que: Cola);
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Whether the queue holds nothing. }
Function Cola_Vacia(que: Cola): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Puts x at the back. Returns True. }
Function Encolar(Var que: Cola; x: Valor): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Removes the first card. Returns False if the queue is empty. }
Function Desencolar(Var que: Cola): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Copies the first card to x. Returns False if the queue is empty. }
Function Primero_Cola(que: Cola; Var x: Valor): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

BEGIN
END.
