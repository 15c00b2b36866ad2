{ Takes over standard input and output, before any student's code runs. A student's Read then finds
  no input and a Write goes nowhere, unless Listen has been called. }
unit Tapete_Io;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

type
  TReader = function: string;
  TWriter = procedure(const Bytes: string);

var
  Commands: Text;

{ Sends one message, which is JSON. }
procedure Send(const Json: string);
{ Gives the student's Read its lines, and hears their Write. }
procedure Listen(Reader: TReader; Writer: TWriter);
function Number(Value: Int64): string;
{ As a JSON string, with one character for each byte. }
function Quoted(const Bytes: string): string;

implementation

{$IFDEF WINDOWS}
uses
  Tapete_Windows;
{$ENDIF}

const
  MessageMark = #30;

var
  Channel: Text;
  ChannelBuffer, CommandBuffer: array[0..16383] of Char;
  OnRead: TReader = nil;
  OnWrite: TWriter = nil;

procedure Send(const Json: string);
begin
  {$IFDEF WINDOWS} HoldReports; {$ENDIF}
  Write(Channel, MessageMark, Json, #10);
  Flush(Channel);
  {$IFDEF WINDOWS} ReleaseReports {$ENDIF}
end;

procedure Listen(Reader: TReader; Writer: TWriter);
begin
  OnRead := Reader;
  OnWrite := Writer
end;

function Number(Value: Int64): string;
begin
  Str(Value, Result)
end;

function Quoted(const Bytes: string): string;
var
  Next: Char;
begin
  Result := '"';
  for Next in Bytes do
    if Next in [' '..'~'] - ['"', '\'] then Result := Result + Next
    else Result := Result + '\u' + HexStr(Ord(Next), 4);
  Result := Result + '"'
end;

procedure FillInput(var F: TextRec);
var
  Line: string = '';
begin
  if OnRead <> nil then Line := OnRead();
  Move(PChar(Line)^, F.BufPtr^, Length(Line));
  F.BufPos := 0;
  F.BufEnd := Length(Line)
end;

procedure EmptyOutput(var F: TextRec);
var
  Bytes: string = '';
begin
  if OnWrite <> nil then
  begin
    SetString(Bytes, PChar(F.BufPtr), F.BufPos);
    OnWrite(Bytes)
  end;
  F.BufPos := 0
end;

initialization
  { Or a string that grows would have the heap ask the system for memory, and give it back, over and over. }
  MaxKeptOSChunks := 64;
  Assign(Commands, '');
  SetTextBuf(Commands, CommandBuffer);
  Reset(Commands);
  Assign(Channel, '');
  SetTextBuf(Channel, ChannelBuffer);
  Rewrite(Channel);

  TextRec(Input).InOutFunc := @FillInput;
  TextRec(Output).InOutFunc := @EmptyOutput;
  TextRec(Output).FlushFunc := @EmptyOutput;
  Send('"started"')
end.
