{ Presses the keys for a student's solit, and reports what it does with the cards.
  Its arguments are a seed, the code of the key to press, the press that is ESC instead (or 0), and
  1 to swap the deal for a sound one. With no arguments, as under a unit, every key is Enter. }
unit Tapete_Game;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

{ The units call these. Enqueued may change its card. }
procedure Enqueued(var Suit, Rank: LongInt);
procedure Stacked(Suit, Rank: LongInt);
procedure Called;

{ Comes after the student's units have started, since one of them may call Randomize. }
procedure SetSeed;

function NextKey: Char;
function IsKeyWaiting: Boolean;

implementation

uses
  Tapete_Io, Tapete_Screen;

const
  Deck = 48;
  Escape = #27;
  { The longest game takes 312 keys. }
  MostKeys = 700;
  { After the game or the ESC, it gets this many of the usual key, and then as many ESC. }
  KeysToLeave = 5;
  { A key is found only by a loop that waits for one, and not by one that throws away stale keys. }
  PollsPerKey = 20;

var
  IsScripted: Boolean;
  Key, EscapeAt, MendsDeal: LongInt;
  Keys, Polls, Calls, Dealt, CardsStacked, LastEnqueued, KeysAtEnd: LongInt;
  IsStacked: array[1..4, 1..12] of Boolean;
  HasFirstFrame: Boolean;

procedure Report(const Event, Fields: string);
begin
  if IsScripted then Send('{"event":"' + Event + '"' + Fields + '}')
end;

function CardFields(Suit, Rank: LongInt): string;
begin
  Result := ',"palo":' + Number(Suit) + ',"numero":' + Number(Rank)
end;

procedure Called;
begin
  Inc(Calls)
end;

procedure Enqueued(var Suit, Rank: LongInt);
begin
  Called;
  if Dealt < Deck then
  begin
    if MendsDeal = 1 then
    begin
      Suit := (Dealt * 29 + 7) mod Deck div 12 + 1;
      Rank := (Dealt * 29 + 7) mod 12 + 1
    end;
    Inc(Dealt);
    Report('dealt', CardFields(Suit, Rank))
  end;
  LastEnqueued := 100 * Suit + Rank
end;

procedure Stacked(Suit, Rank: LongInt);
begin
  Called;
  if (Dealt < Deck) or (Suit < 1) or (Suit > 4) or (Rank < 1) or (Rank > 12) then Exit;
  if IsStacked[Suit, Rank] then Exit;
  IsStacked[Suit, Rank] := True;
  Inc(CardsStacked);
  KeysAtEnd := Keys;
  Report('stacked', CardFields(Suit, Rank))
end;

function NextKey: Char;
var
  SinceEnd: LongInt = 0;
begin
  if not IsScripted then Exit(#13);
  if (Dealt = Deck) and not HasFirstFrame then Report('frame', ',"text":' + FrameJson);
  HasFirstFrame := Dealt = Deck;

  Inc(Keys);
  if CardsStacked = Deck then SinceEnd := Keys - KeysAtEnd;
  if (EscapeAt > 0) and (Keys > EscapeAt) then SinceEnd := Keys - EscapeAt;
  if (Keys > MostKeys) or (SinceEnd > 2 * KeysToLeave) then
  begin
    Report('outOfKeys', '');
    Halt
  end;
  if (Keys = EscapeAt) or (SinceEnd > KeysToLeave) then Result := Escape else Result := Chr(Key);
  Report('key', ',"calls":' + Number(Calls) + ',"back":' + Number(LastEnqueued));
  Calls := 0;
  Polls := 0;
  EndFrame
end;

function IsKeyWaiting: Boolean;
begin
  Inc(Polls);
  Result := Polls >= PollsPerKey;
  if not IsScripted and Result then Polls := 0
end;

{ A line is one key, and ends with it if that is Enter. }
function NextLine: string;
begin
  Report('line', '');
  Result := NextKey;
  if Result = #13 then Result := #10 else Result := Result + #10
end;

function Argument(Index: LongInt): LongInt;
var
  Failure: Word;
begin
  Val(ParamStr(Index), Result, Failure)
end;

procedure SetSeed;
begin
  RandSeed := Argument(1)
end;

initialization
  IsScripted := ParamCount = 4;
  if IsScripted then
  begin
    Key := Argument(2);
    EscapeAt := Argument(3);
    MendsDeal := Argument(4);
    Listen(@NextLine, @Draw)
  end

finalization
  Report('frame', ',"text":' + FrameJson)
end.
