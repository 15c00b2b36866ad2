{ The driver of a unit of containers, which are built on nodes if POINTERS is defined. It makes the
  calls of each script, such as "m0 Q0 c48 a1 p0 r0", and judges nothing. The lab's names go between
  the percent signs, and src/suites/containers/calls.ts names the letters.

  Each use of the student's unit is one line under an IFNDEF. If that line does not compile, the
  name is defined and the driver is built again, so the lack costs only the checks that reach it. }
program Tapete_Units;
{$mode objfpc}{$H+}{$R-}{$Q-}

uses
  Tapete_Io, Tapete_Heap, %deck.unit%, %unit%;

type
  TItem = %deck.card%;

const
  Lacking = '"lacking"';
  ItemsPerLap = %suits% * %ranks%;
  MostShown = 100;
  { Each record lies well inside a buffer of its own, so a write outside its array harms nothing. }
  Margin = 8192;
  Room = 65536;

var
  Buffers: array[0..7, -Margin..Room] of Byte;
  Here: System.Pointer;
  IsQueue, IsRubbish: Boolean;

{ The n-th item. Each time round the deck starts elsewhere, so an overwritten slot looks different. }
function CardOf(Item: LongInt): TItem;
var
  Index: LongInt;
begin
  Index := (Item - 1 + 5 * ((Item - 1) div ItemsPerLap)) mod ItemsPerLap;
  FillChar(Result, SizeOf(Result), 0);
  Result.%deck.suit% := Index div %ranks% + 1;
  Result.%deck.rank% := Index mod %ranks% + 1
end;

function CardJson(const Card: TItem): string;
var
  Suit, Rank: LongInt;
begin
  Suit := Card.%deck.suit%;
  Rank := Card.%deck.rank%;
  if (Suit < 1) or (Suit > %suits%) or (Rank < 1) or (Rank > %ranks%) then Exit('null');
  Result := '"' + Tapete_Io.Number(Rank) + System.Copy('oceb', Suit, 1) + '"'
end;

{ Under -gt, a Boolean that was never set is neither 0 nor 1. }
function FlagJson(Flag: Byte): string;
begin
  case Flag of
    0: Result := 'false';
    1: Result := 'true'
  else
    Result := '"unset"'
  end
end;

{ Makes a call, and gives its Boolean as a byte, or -1 if the unit lacks it. }
function Perform(Letter: Char; var x: TItem): LongInt;
begin
  Result := -1;
  Tapete_Heap.Watching := True;
  if IsQueue then
    case Letter of
      {$IFNDEF NO_queue_create} 'c': begin Initialize(%queue.type%(Here^)); %queue.create%(%queue.type%(Here^)); Result := 1 end; {$ENDIF}
      {$IFNDEF NO_queue_isEmpty} 'e', 'E': Result := Byte(%queue.isEmpty%(%queue.type%(Here^))); {$ENDIF}
      {$IFNDEF NO_queue_add} 'a': Result := Byte(%queue.add%(%queue.type%(Here^), x)); {$ENDIF}
      {$IFNDEF NO_queue_remove} 'r': Result := Byte(%queue.remove%(%queue.type%(Here^))); {$ENDIF}
      {$IFNDEF NO_queue_peek} 'p': Result := Byte(%queue.peek%(%queue.type%(Here^), x)); {$ENDIF}
      #0:
    end
  else
    case Letter of
      {$IFNDEF NO_stack_create} 'c': begin Initialize(%stack.type%(Here^)); %stack.create%(%stack.type%(Here^)); Result := 1 end; {$ENDIF}
      {$IFNDEF NO_stack_isEmpty} 'e', 'E': Result := Byte(%stack.isEmpty%(%stack.type%(Here^))); {$ENDIF}
      {$IFNDEF NO_stack_add} 'a': Result := Byte(%stack.add%(%stack.type%(Here^), x)); {$ENDIF}
      {$IFNDEF NO_stack_remove} 'r': Result := Byte(%stack.remove%(%stack.type%(Here^))); {$ENDIF}
      {$IFNDEF NO_stack_peek} 'p': Result := Byte(%stack.peek%(%stack.type%(Here^), x)); {$ENDIF}
      #0:
    end;
  Tapete_Heap.Watching := False
end;

{$IFDEF POINTERS}
function ChainJson(const From: string; AtNode: System.Pointer): string;
var
  Shown: LongInt = 0;
begin
  Result := '';
  while Tapete_Heap.IsLive(AtNode) and (Shown < MostShown) do
  begin
    if Shown > 0 then Result := Result + ',';
    {$IFNDEF NO_node} if CardJson(%fields.pointer%(AtNode)^.%fields.item%) = 'null' then Result := Result + '"?"' else Result := Result + CardJson(%fields.pointer%(AtNode)^.%fields.item%); AtNode := %fields.pointer%(AtNode)^.%fields.next%; {$ELSE} Exit('null'); {$ENDIF}
    Inc(Shown)
  end;
  Result := '{"from":"' + From + '","items":[' + Result + '],"isWhole":' + FlagJson(Ord(AtNode = nil)) + '}'
end;

function StorageJson: string;
begin
  Result := 'null';
  {$IFNDEF NO_queue_front} if IsQueue then Result := ChainJson('%queue.front%', %queue.type%(Here^).%queue.front%); {$ENDIF}
  {$IFNDEF NO_stack_top} if not IsQueue then Result := ChainJson('%stack.top%', %stack.type%(Here^).%stack.top%); {$ENDIF}
end;
{$ELSE}
function SlotsJson(const Slots: array of TItem; First: LongInt; const Numbers: string): string;
var
  Index: LongInt;
begin
  Result := '';
  for Index := 0 to System.High(Slots) do
  begin
    if Index > 0 then Result := Result + ',';
    Result := Result + CardJson(Slots[Index])
  end;
  Result := '{"first":' + Tapete_Io.Number(First) + ',"length":' + Tapete_Io.Number(System.Length(Slots)) +
    ',"cells":[' + Result + '],"numbers":{' + Numbers + '}}'
end;

function StorageJson: string;
var
  Numbers: string = '';
begin
  Result := 'null';
  {$IFNDEF NO_queue_front} if IsQueue then Numbers := '"%queue.front%":' + Tapete_Io.Number(%queue.type%(Here^).%queue.front%) + ',"%queue.back%":' + Tapete_Io.Number(%queue.type%(Here^).%queue.back%); {$ENDIF}
  {$IFNDEF NO_stack_top} if not IsQueue then Numbers := '"%stack.top%":' + Tapete_Io.Number(%stack.type%(Here^).%stack.top%); {$ENDIF}
  {$IFNDEF NO_queue_type} if IsQueue then Result := SlotsJson(%queue.type%(Here^).%fields.item%, System.Low(%queue.type%(Here^).%fields.item%), Numbers); {$ENDIF}
  {$IFNDEF NO_stack_type} if not IsQueue then Result := SlotsJson(%stack.type%(Here^).%fields.item%, System.Low(%stack.type%(Here^).%fields.item%), Numbers); {$ENDIF}
end;
{$ENDIF}

{ Rubbish is small numbers that differ, so that no two indexes agree and no pointer is valid. }
procedure Prepare;
var
  Offset: LongInt;
begin
  FillChar(PByte(Here)[-Margin], Margin + Room, 0);
  if IsRubbish then
    for Offset := 0 to Room do PByte(Here)[Offset] := 1 + (3 + 7 * Offset) mod 40
end;

function Answer(Letter: Char; Argument: LongInt): string;
var
  Card: TItem;
  Flag: LongInt;
begin
  Result := '0';
  case Letter of
    'm':
      begin
        Tapete_Heap.ResetHeap;
        IsRubbish := Argument = 1;
        Tapete_Heap.RubbishInNew := Argument = 2;
        Tapete_Heap.RubbishInDisposed := Argument = 3
      end;
    'Q', 'S':
      begin
        IsQueue := Letter = 'Q';
        Here := @Buffers[Argument, 0]
      end;
    's': Result := StorageJson;
    'h':
      Result := '{"made":' + Tapete_Io.Number(Tapete_Heap.MadeBlocks) +
        ',"blocks":' + Tapete_Io.Number(Tapete_Heap.LiveBlocks) +
        ',"writtenAfterDispose":' + Tapete_Io.Number(Tapete_Heap.WrittenAfterDispose) + '}'
  else
    if Letter = 'c' then Prepare;
    if Letter = 'a' then Card := CardOf(Argument) else FillChar(Card, SizeOf(Card), 0);
    Flag := Perform(Letter, Card);
    if Flag = -1 then Exit(Lacking);
    Result := FlagJson(Flag);
    if Letter = 'p' then Result := '[' + Result + ',' + CardJson(Card) + ']'
  end
end;

procedure RunScript(IsEager: Boolean);
var
  Letter: Char;
  Argument: LongInt;
  Answers: string = '';
  Latest: string;
begin
  while not SeekEoln(Tapete_Io.Commands) do
  begin
    System.Read(Tapete_Io.Commands, Letter, Argument);
    Latest := Answer(Letter, Argument);
    if IsEager then Tapete_Io.Send('[' + Latest + ']') else Answers := Answers + ',' + Latest;
    if (Letter = 'E') and (Latest <> 'false') and (Latest <> Lacking) then Break
  end;
  System.ReadLn(Tapete_Io.Commands);
  Tapete_Io.Send('[' + System.Copy(Answers, 2, System.Length(Answers)) + ']');
  Tapete_Io.Send('null')
end;

begin
  Tapete_Io.Send('"ready"');
  while not Eof(Tapete_Io.Commands) do RunScript(ParamStr(1) = '--eager')
end.
