{ Stands in for Crt, which on a pipe reads ESC as a prefix and invents keys. }
unit Crt;
{$mode objfpc}{$R-}{$Q-}

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;
  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256; C40 = CO40; C80 = CO80;

var
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;
  LastMode: Word = CO80;
  TextAttr: Byte = LightGray;
  WindMin: Word = 0;
  WindMax: Word = $184F;
  WindMinX: DWord = 1;
  WindMinY: DWord = 1;
  WindMaxX: DWord = 80;
  WindMaxY: DWord = 25;
  ScreenWidth: LongInt = 80;
  ScreenHeight: LongInt = 25;

function ReadKey: Char;
function KeyPressed: Boolean;
procedure ClrScr;
procedure ClrEol;
procedure GotoXY(X, Y: LongInt);
function WhereX: Byte;
function WhereY: Byte;

{ Hides the system's, so that the same program always gets the same deals. }
procedure Randomize;

{ None of these matters to a mark. }
procedure AssignCrt(var F: Text);
procedure TextMode(Mode: Word);
procedure Window(X1, Y1, X2, Y2: LongInt);
procedure TextColor(Color: Byte);
procedure TextBackground(Color: Byte);
procedure Delay(Milliseconds: LongInt);
procedure Sound(Hertz: Word);
procedure NoSound;
procedure InsLine;
procedure DelLine;
procedure LowVideo;
procedure HighVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;

implementation

{ For a program that is judged by its output: the screen takes nothing, and a key is only a pause. }
{$IFDEF TAPETE_NO_SCREEN}
function ReadKey: Char; begin Result := #13 end;
function KeyPressed: Boolean; begin Result := True end;
procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure GotoXY(X, Y: LongInt); begin end;
function WhereX: Byte; begin Result := 1 end;
function WhereY: Byte; begin Result := 1 end;
{$ELSE}
uses
  Tapete_Game, Tapete_Screen;

function ReadKey: Char; begin Result := NextKey end;
function KeyPressed: Boolean; begin Result := IsKeyWaiting end;
procedure ClrScr; begin Clear end;
procedure ClrEol; begin ClearToEndOfLine end;
procedure GotoXY(X, Y: LongInt); begin MoveTo(X, Y) end;
function WhereX: Byte; begin Result := Column end;
function WhereY: Byte; begin Result := Row end;
{$ENDIF}

procedure AssignCrt(var F: Text); begin Assign(F, '') end;
procedure Randomize; begin end;
procedure TextMode(Mode: Word); begin end;
procedure Window(X1, Y1, X2, Y2: LongInt); begin end;
procedure TextColor(Color: Byte); begin end;
procedure TextBackground(Color: Byte); begin end;
procedure Delay(Milliseconds: LongInt); begin end;
procedure Sound(Hertz: Word); begin end;
procedure NoSound; begin end;
procedure InsLine; begin end;
procedure DelLine; begin end;
procedure LowVideo; begin end;
procedure HighVideo; begin end;
procedure NormVideo; begin end;
procedure CursorOn; begin end;
procedure CursorOff; begin end;
procedure CursorBig; begin end;

end.
