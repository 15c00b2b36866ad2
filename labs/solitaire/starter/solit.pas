{ The solitaire. Check it with: tapete lab check . }
Program Solitario(Input, Output);

Uses
  Crt, U_Tipo, UPiCov; { or UPiCop }

Const
  TotalCartas = NumPalos * CartasPorPalo;

Type
  Indice = 1..TotalCartas;
  Baraja = Array[Indice] of Carta;
  Mazos = Array[1..NumPalos] of Pila;

{ Lays out the whole deck in order. }
Procedure Inicia_Baraja(Var bar: Baraja);
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Shuffles: each card in turn swaps with itself or a later one, chosen with Random. }
Procedure Mezclar_Baraja(Var bar: Baraja);
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Enqueues the deck. Returns False if anything goes wrong. }
Function Encola_Baraja(Var que: Cola; bar: Baraja): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Shows every card of the queue, and leaves it as it was. }
Function Muestra_Cola_Cartas(Var que: Cola): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Shows the top of each pile. }
Function Muestra_Pilas_Cartas(maz: Mazos): Boolean;
Begin
  RunError(211) { Not written yet: replace this line. }
End;

{ Deal a shuffled deck into a queue, and show it.
  For each key, take the first card: stack it if it is the next of its suit, or enqueue it again.
  Then show the queue, the tops of the piles, and how many cards were examined and stacked.
  Stop on ESC (#27), or when every card is stacked. }
BEGIN
  RunError(211) { Not written yet: replace this line. }
END.
