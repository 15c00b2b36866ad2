{ Comes after UPiCov, or UPiCop if POINTERS is defined, in the program's uses clause. Its functions
  then hide the unit's, so each call is reported on its way there. }
unit Tapete_Spy;
{$mode objfpc}{$R-}{$Q-}{$macro on}
{$IFDEF POINTERS} {$define Spied := UPiCop} {$ELSE} {$define Spied := UPiCov} {$ENDIF}

interface

uses
  Tapete_Io, Tapete_Game, U_Tipo, Spied;

function Encolar(var que: Cola; x: Valor): Boolean;
function Apilar(var sta: Pila; x: Valor): Boolean;
function Cola_Vacia(que: Cola): Boolean;
function Primero_Cola(que: Cola; var x: Valor): Boolean;

{ These hide the system's, so that no clock can choose the deal. }
procedure Randomize;
var RandSeed: Cardinal;

implementation

function Encolar(var que: Cola; x: Valor): Boolean;
var
  Suit, Rank: LongInt;
begin
  Suit := x.PaloCarta;
  Rank := x.NumCarta;
  Tapete_Game.Enqueued(Suit, Rank);
  x.PaloCarta := Suit;
  x.NumCarta := Rank;
  Result := Spied.Encolar(que, x)
end;

function Apilar(var sta: Pila; x: Valor): Boolean;
begin
  Tapete_Game.Stacked(x.PaloCarta, x.NumCarta);
  Result := Spied.Apilar(sta, x)
end;

function Cola_Vacia(que: Cola): Boolean;
begin
  Tapete_Game.Called;
  Result := Spied.Cola_Vacia(que)
end;

function Primero_Cola(que: Cola; var x: Valor): Boolean;
begin
  Tapete_Game.Called;
  Result := Spied.Primero_Cola(que, x)
end;

procedure Randomize;
begin
end;

initialization
  Tapete_Game.SetSeed
end.
