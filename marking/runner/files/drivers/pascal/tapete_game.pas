{ Presses the keys for a student's solitaire, and reports what it has done and drawn before each.
  src/languages/pascal/table.ts gives its arguments. With none, as under a unit, every key is Enter. }
unit Tapete_Game;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

var
  { Since the last key: the calls of the unit, and those that read the queue and a pile. }
  Calls, QueueReads, PileReads: LongInt;
  LastEnqueued: LongInt;

{ Comes after the student's units have started, since one of them may call Randomize. }
procedure SetSeed;

function NextKey: Char;
function IsKeyWaiting: Boolean;

implementation

uses
  Tapete_Io, Tapete_Screen, Tapete_Deal;

const
  Escape = #27;
  { The longest game takes 312 keys. }
  MostKeys = 700;
  { After the game or the ESC, it gets this many of the key to leave by, and then as many ESC. }
  KeysToLeave = 5;
  { A key is found only by a loop that waits for one, and not by one that throws away stale keys. }
  PollsPerKey = 20;

var
  IsScripted, IsWatched, HasFirstFrame: Boolean;
  Key, Farewell, EscapeAt, Polls: LongInt;

procedure Report(const Event, Fields: string);
begin
  if not IsScripted then Exit;
  ReportCards;
  Send('{"event":"' + Event + '"' + Fields + '}')
end;

procedure ReportKey;
var
  Fields: string;
begin
  Fields := ',"calls":' + Number(Calls) + ',"back":' + Number(LastEnqueued) +
    ',"queueReads":' + Number(QueueReads) + ',"pileReads":' + Number(PileReads);
  if IsWatched then Fields := Fields + ',"screen":' + Quoted(Frame) + ',"written":' + Quoted(Written);
  Report('key', Fields);
  Calls := 0;
  QueueReads := 0;
  PileReads := 0
end;

function NextKey: Char;
var
  SinceEnd: LongInt = 0;
begin
  if not IsScripted then Exit(#13);
  if IsDealt and not IsOver and not HasFirstFrame then
  begin
    Report('frame', ',"text":' + Quoted(Frame));
    HasFirstFrame := True
  end;

  Inc(Keys);
  if Keys = EscapeAt then IsSettled := True;
  if IsOver then SinceEnd := Keys - KeysAtLastStack;
  if (EscapeAt > 0) and (Keys > EscapeAt) then SinceEnd := Keys - EscapeAt;
  if (Keys > MostKeys) or (SinceEnd > 2 * KeysToLeave) then
  begin
    Report('outOfKeys', '');
    Halt
  end;
  if (Keys = EscapeAt) or (SinceEnd > KeysToLeave) then Result := Escape
  else if IsSettled and (SinceEnd > 0) then Result := Chr(Farewell)
  else Result := Chr(Key);
  ReportKey;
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
  IsScripted := ParamCount = 8;
  if IsScripted then
  begin
    Key := Argument(2);
    Farewell := Argument(3);
    EscapeAt := Argument(4);
    MendsDeal := Argument(5) = 1;
    IsWatched := Argument(6) = 1;
    Suits := Argument(7);
    Ranks := Argument(8);
    Listen(@NextLine, @Draw)
  end

finalization
  Report('frame', ',"text":' + Quoted(Frame))
end.
