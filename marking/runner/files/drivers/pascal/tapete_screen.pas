{ A screen in memory, for what the student's program draws. }
unit Tapete_Screen;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

var
  Column: LongInt = 1;
  Row: LongInt = 1;
  { Each Write since the last key or ClrScr, with a space between. Nothing here is drawn over. }
  Written: string = '';

procedure Clear;
procedure ClearToEndOfLine;
procedure MoveTo(NewColumn, NewRow: LongInt);
procedure Draw(const Bytes: string);
{ A program that only ever prints onwards starts a new frame after each key. }
procedure EndFrame;
function Frame: string;

implementation

const
  LastRow = 60;
  LastColumn = 400;
  MostWritten = 32768;

var
  Rows: array[1..LastRow] of string;
  HasMoved: Boolean = False;
  IsStale: Boolean = False;

procedure Clear;
var
  Index: LongInt;
begin
  for Index := 1 to LastRow do Rows[Index] := '';
  Written := '';
  Column := 1;
  Row := 1;
  IsStale := False
end;

procedure ClearToEndOfLine;
begin
  Rows[Row] := Copy(Rows[Row], 1, Column - 1)
end;

procedure MoveTo(NewColumn, NewRow: LongInt);
begin
  if (NewColumn < 1) or (NewColumn > LastColumn) or (NewRow < 1) or (NewRow > LastRow) then Exit;
  Column := NewColumn;
  Row := NewRow;
  HasMoved := True;
  IsStale := False
end;

procedure NewLine;
var
  Index: LongInt;
begin
  Column := 1;
  if Row < LastRow then Inc(Row)
  else
  begin
    for Index := 2 to LastRow do Rows[Index - 1] := Rows[Index];
    Rows[LastRow] := ''
  end
end;

procedure Draw(const Bytes: string);
var
  Next: Char;
begin
  if IsStale and (Bytes <> '') then Clear;
  if Length(Written) < MostWritten then Written := Written + ' ' + Bytes;
  for Next in Bytes do
    if Next = #10 then NewLine
    else if Next = #13 then Column := 1
    else
    begin
      if Column > LastColumn then NewLine;
      if Length(Rows[Row]) < Column then
        Rows[Row] := Rows[Row] + StringOfChar(' ', Column - Length(Rows[Row]));
      Rows[Row][Column] := Next;
      Inc(Column)
    end
end;

procedure EndFrame;
begin
  Written := '';
  IsStale := not HasMoved
end;

function Frame: string;
var
  Index: LongInt;
begin
  Result := '';
  for Index := 1 to LastRow do Result := Result + Rows[Index] + #10
end;

end.
