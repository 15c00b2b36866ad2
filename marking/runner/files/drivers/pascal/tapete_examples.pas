{ What a program made of a lab's examples calls round each of them. Its argument lists those to
  leave out, as in ",2,5,". }
unit Tapete_Examples;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

var
  { An example's value is written here, apart from whatever the work prints. }
  Shown: Text;

function Enters(Step: LongInt): Boolean;
procedure Leaves;

implementation

uses
  Tapete_Io;

const
  MostKept = 65536;

var
  Printed, Value: string;

procedure KeepPrinted(const Bytes: string);
begin
  if Length(Printed) < MostKept then Printed := Printed + Bytes
end;

procedure KeepValue(var F: TextRec);
var
  Bytes: string = '';
begin
  SetString(Bytes, PChar(F.BufPtr), F.BufPos);
  if Length(Value) < MostKept then Value := Value + Bytes;
  F.BufPos := 0
end;

function Enters(Step: LongInt): Boolean;
begin
  Result := Pos(',' + Number(Step) + ',', ParamStr(1)) = 0;
  if Result then Send('{"entered":' + Number(Step) + '}');
  Printed := '';
  Value := ''
end;

procedure Leaves;
begin
  Send('{"printed":' + Quoted(Printed) + ',"value":' + Quoted(Value) + '}')
end;

initialization
  Listen(nil, @KeepPrinted);
  Assign(Shown, '');
  Rewrite(Shown);
  TextRec(Shown).InOutFunc := @KeepValue;
  TextRec(Shown).FlushFunc := @KeepValue
end.
