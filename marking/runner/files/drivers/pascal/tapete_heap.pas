{ Watches New and Dispose during a student's calls. By default a new node is zeroed and a disposed
  one is left as it was, so that a slip with either shows only in the check that is about it. }
unit Tapete_Heap;
{$mode objfpc}{$R-}{$Q-}

interface

var
  Watching: Boolean = False;
  RubbishInNew: Boolean = False;
  RubbishInDisposed: Boolean = False;

{ Forgets the nodes so far. }
procedure ResetHeap;
function MadeBlocks: LongInt;
function LiveBlocks: LongInt;
function WrittenAfterDispose: LongInt;
function IsLive(Node: Pointer): Boolean;
{ For a whole program, whose nodes are too many to watch: from now on, a disposed one holds rubbish. }
procedure SpoilDisposed;

implementation

const
  Rubbish = $F0;
  MostBlocks = 1 shl 18;

type
  TBlock = record
    Start: PByte;
    Size: PtrUInt;
    Disposed: Boolean
  end;

var
  Plain: TMemoryManager;
  Blocks: array[1..MostBlocks] of TBlock;
  Count: LongInt = 0;

{ 0 for memory that no watched call asked for. }
function IndexOf(Start: Pointer): LongInt;
begin
  Result := Count;
  while (Result > 0) and (Blocks[Result].Start <> Start) do Dec(Result)
end;

function WatchedGetMem(Size: PtrUInt): Pointer;
begin
  Result := Plain.GetMem(Size);
  if not Watching or (Result = nil) then Exit;
  FillChar(Result^, Size, Rubbish * Ord(RubbishInNew));
  if Count = MostBlocks then Exit;
  Inc(Count);
  Blocks[Count].Start := Result;
  Blocks[Count].Size := Size;
  Blocks[Count].Disposed := False
end;

{ A watched block is never really freed, so no later node can take its address. }
function WatchedFreeMem(Start: Pointer): PtrUInt;
var
  Index: LongInt;
begin
  Result := 0;
  Index := IndexOf(Start);
  if Index = 0 then Exit(Plain.FreeMem(Start));
  if RubbishInDisposed then
  begin
    if Blocks[Index].Disposed then RunError(204);
    FillChar(Start^, Blocks[Index].Size, Rubbish)
  end;
  Blocks[Index].Disposed := True
end;

function WatchedFreeMemSize(Start: Pointer; Size: PtrUInt): PtrUInt;
begin
  Result := WatchedFreeMem(Start)
end;

procedure ResetHeap;
begin
  Count := 0
end;

function MadeBlocks: LongInt;
begin
  Result := Count
end;

function LiveBlocks: LongInt;
var
  Index: LongInt;
begin
  Result := 0;
  for Index := 1 to Count do
    if not Blocks[Index].Disposed then Inc(Result)
end;

function WrittenAfterDispose: LongInt;
var
  Index, Offset: LongInt;
begin
  Result := 0;
  if not RubbishInDisposed then Exit;
  for Index := 1 to Count do
    with Blocks[Index] do
      if Disposed then
        for Offset := 0 to Size - 1 do
          if Start[Offset] <> Rubbish then Inc(Result)
end;

function IsLive(Node: Pointer): Boolean;
begin
  Result := (IndexOf(Node) > 0) and not Blocks[IndexOf(Node)].Disposed
end;

var
  Watched: TMemoryManager;
  Spoilt: array[0..4095] of Pointer;
  NextSpoilt: LongInt = 0;

{ A block is really freed only long after, when nothing is likely to point to it. }
function SpoilingFreeMem(Start: Pointer): PtrUInt;
begin
  Result := 0;
  if Start = nil then Exit;
  FillChar(Start^, Plain.MemSize(Start), Rubbish);
  Plain.FreeMem(Spoilt[NextSpoilt]);
  Spoilt[NextSpoilt] := Start;
  NextSpoilt := (NextSpoilt + 1) mod Length(Spoilt)
end;

procedure SpoilDisposed;
begin
  Watched.FreeMem := @SpoilingFreeMem;
  SetMemoryManager(Watched)
end;

initialization
  GetMemoryManager(Plain);
  Watched := Plain;
  Watched.GetMem := @WatchedGetMem;
  Watched.FreeMem := @WatchedFreeMem;
  Watched.FreeMemSize := @WatchedFreeMemSize;
  SetMemoryManager(Watched)
end.
