{ The types of the Spanish deck. This unit is complete. }
UNIT U_Tipo;

INTERFACE

Const
  NumPalos = 4;
  CartasPorPalo = 12;

Type
  Palo = 1..NumPalos;
  Numero = 1..CartasPorPalo;
  Carta = Record
    PaloCarta: Palo;
    NumCarta: Numero;
  End;
  Valor = Carta;

IMPLEMENTATION

BEGIN
END.
