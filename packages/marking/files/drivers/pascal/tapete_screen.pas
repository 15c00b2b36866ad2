{ A screen in memory, for what the student's program draws. }
unit Tapete_Screen;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

var
  Column: LongInt = 1;
  Row: LongInt = 1;

procedure Clear;
procedure ClearToEndOfLine;
procedure MoveTo(NewColumn, NewRow: LongInt);
procedure Draw(const Bytes: string);
{ A program that only ever prints onwards starts a new frame after each key. }
procedure EndFrame;
{ The rows, as a JSON string with one character for each byte. }
function FrameJson: string;

implementation

const
  LastRow = 60;
  LastColumn = 400;

var
  Rows: array[1..LastRow] of string;
  HasMoved: Boolean = False;
  IsStale: Boolean = False;

procedure Clear;
var
  Index: LongInt;
begin
  for Index := 1 to LastRow do Rows[Index] := '';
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
  IsStale := not HasMoved
end;

function FrameJson: string;
var
  Index: LongInt;
  Next: Char;
begin
  Result := '"';
  for Index := 1 to LastRow do
  begin
    for Next in Rows[Index] do
      if Next in [' '..'~'] - ['"', '\'] then Result := Result + Next
      else Result := Result + '\u' + HexStr(Ord(Next), 4);
    Result := Result + '\n'
  end;
  Result := Result + '"'
end;

end.
