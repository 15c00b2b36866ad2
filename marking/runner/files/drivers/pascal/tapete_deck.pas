{ Builds only if the unit of the deck has the lab's size and names, which go between the percent signs. }
program Tapete_Deck;

uses
  %deck.unit%;

{$IF (%deck.suits% <> %suits%) or (%deck.ranks% <> %ranks%)} {$ERROR it is another deck} {$ENDIF}

var
  x: %deck.card%;

begin
  x.%deck.suit% := LongInt(1);
  x.%deck.rank% := LongInt(1)
end.
