{ Comes after the unit of containers in the program's uses clause. Its functions then hide the
  unit's, so each call is reported on its way there. The lab's names go between the percent signs.

  TRUSTED means that the unit is its student's, and passed its checks. A refused card is then
  reported, and a disposed node is spoilt, so that a program which uses one fails alike on each run. }
unit Tapete_Spy;
{$mode objfpc}{$R-}{$Q-}

interface

uses
  Tapete_Io, Tapete_Heap, Tapete_Deal, Tapete_Game, %deck.unit%, %unit%;

function %queue.add%(var que: %queue.type%; x: %deck.card%): Boolean;
function %queue.remove%(var que: %queue.type%): Boolean;
function %queue.peek%(que: %queue.type%; var x: %deck.card%): Boolean;
function %queue.isEmpty%(que: %queue.type%): Boolean;
function %stack.add%(var sta: %stack.type%; x: %deck.card%): Boolean;
function %stack.remove%(var sta: %stack.type%): Boolean;
function %stack.peek%(sta: %stack.type%; var x: %deck.card%): Boolean;

{ These hide the system's, so that no clock can choose the deal. }
procedure Randomize;
var RandSeed: Cardinal;

implementation

function %queue.add%(var que: %queue.type%; x: %deck.card%): Boolean;
var
  ItsSuit, ItsRank: LongInt;
begin
  Inc(Tapete_Game.Calls);
  ItsSuit := x.%deck.suit%;
  ItsRank := x.%deck.rank%;
  Tapete_Deal.Enqueued(ItsSuit, ItsRank);
  Tapete_Game.LastEnqueued := 100 * ItsSuit + ItsRank;
  x.%deck.suit% := ItsSuit;
  x.%deck.rank% := ItsRank;
  Result := %unit%.%queue.add%(que, x);
  {$IFDEF TRUSTED} if not Result then Tapete_Deal.Refused(ItsSuit, ItsRank) {$ENDIF}
end;

function %queue.remove%(var que: %queue.type%): Boolean;
begin
  Tapete_Deal.Dequeued;
  Result := %unit%.%queue.remove%(que)
end;

function %queue.peek%(que: %queue.type%; var x: %deck.card%): Boolean;
begin
  Inc(Tapete_Game.Calls);
  Inc(Tapete_Game.QueueReads);
  Result := %unit%.%queue.peek%(que, x)
end;

function %queue.isEmpty%(que: %queue.type%): Boolean;
begin
  Inc(Tapete_Game.Calls);
  Result := %unit%.%queue.isEmpty%(que)
end;

function %stack.add%(var sta: %stack.type%; x: %deck.card%): Boolean;
begin
  Inc(Tapete_Game.Calls);
  Tapete_Deal.Stacked(x.%deck.suit%, x.%deck.rank%);
  Result := %unit%.%stack.add%(sta, x)
end;

function %stack.remove%(var sta: %stack.type%): Boolean;
begin
  Tapete_Deal.Popped;
  Result := %unit%.%stack.remove%(sta)
end;

function %stack.peek%(sta: %stack.type%; var x: %deck.card%): Boolean;
begin
  Inc(Tapete_Game.PileReads);
  Result := %unit%.%stack.peek%(sta, x)
end;

procedure Randomize;
begin
end;

initialization
  {$IFDEF TRUSTED} Tapete_Heap.SpoilDisposed; {$ENDIF}
  Tapete_Game.SetSeed
end.
