{ The driver of UPiCov, or of UPiCop if POINTERS is defined. It makes the calls of each script, such
  as "m0 Q0 c48 a1 p0 r0", and judges nothing. src/containers/calls.ts names the letters.

  Each use of the student's unit is one line under an IFNDEF. If that line does not compile, the
  name is defined and the driver is built again, so the lack costs only the checks that reach it. }
program Tapete_Units;
{$mode objfpc}{$H+}{$R-}{$Q-}

uses
  Tapete_Io, Tapete_Heap, U_Tipo, {$IFDEF POINTERS} UPiCop {$ELSE} UPiCov {$ENDIF};

{$IF (NumPalos <> 4) or (CartasPorPalo <> 12)} {$ERROR the deck is not 4 suits of 12} {$ENDIF}

const
  Lacking = '{"threw":"lacking"}';
  MostShown = 100;
  { Each record lies well inside a buffer of its own, so a write outside its array harms nothing. }
  Margin = 8192;
  Room = 65536;

var
  Buffers: array[0..7, -Margin..Room] of Byte;
  Here: Pointer;
  IsQueue, IsRubbish: Boolean;

{ The n-th item. Each time round the deck starts elsewhere, so an overwritten slot looks different. }
function CardOf(Item: LongInt): Valor;
var
  Index: LongInt;
begin
  Index := (Item - 1 + 5 * ((Item - 1) div 48)) mod 48;
  FillChar(Result, SizeOf(Result), 0);
  Result.PaloCarta := Index div 12 + 1;
  Result.NumCarta := Index mod 12 + 1
end;

function CardJson(const Card: Valor): string;
var
  Suit, Rank: LongInt;
begin
  Suit := Card.PaloCarta;
  Rank := Card.NumCarta;
  if (Suit < 1) or (Suit > 4) or (Rank < 1) or (Rank > 12) then Exit('null');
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
function Perform(Letter: Char; var x: Valor): LongInt;
begin
  Result := -1;
  Tapete_Heap.Watching := True;
  if IsQueue then
    case Letter of
      {$IFNDEF NO_Crear_Cola} 'c': begin Initialize(Cola(Here^)); Crear_Cola(Cola(Here^)); Result := 1 end; {$ENDIF}
      {$IFNDEF NO_Cola_Vacia} 'e', 'E': Result := Byte(Cola_Vacia(Cola(Here^))); {$ENDIF}
      {$IFNDEF NO_Encolar} 'a': Result := Byte(Encolar(Cola(Here^), x)); {$ENDIF}
      {$IFNDEF NO_Desencolar} 'r': Result := Byte(Desencolar(Cola(Here^))); {$ENDIF}
      {$IFNDEF NO_Primero_Cola} 'p': Result := Byte(Primero_Cola(Cola(Here^), x)); {$ENDIF}
      #0:
    end
  else
    case Letter of
      {$IFNDEF NO_Crear_Pila} 'c': begin Initialize(Pila(Here^)); Crear_Pila(Pila(Here^)); Result := 1 end; {$ENDIF}
      {$IFNDEF NO_Pila_Vacia} 'e', 'E': Result := Byte(Pila_Vacia(Pila(Here^))); {$ENDIF}
      {$IFNDEF NO_Apilar} 'a': Result := Byte(Apilar(Pila(Here^), x)); {$ENDIF}
      {$IFNDEF NO_Desapilar} 'r': Result := Byte(Desapilar(Pila(Here^))); {$ENDIF}
      {$IFNDEF NO_Cima_Pila} 'p': Result := Byte(Cima_Pila(Pila(Here^), x)); {$ENDIF}
      #0:
    end;
  Tapete_Heap.Watching := False
end;

{$IFDEF POINTERS}
function ChainJson(const From: string; Node: Pointer): string;
var
  Shown: LongInt = 0;
begin
  Result := '';
  while Tapete_Heap.IsLive(Node) and (Shown < MostShown) do
  begin
    if Shown > 0 then Result := Result + ',';
    {$IFNDEF NO_Nodo} if CardJson(Ptro(Node)^.Info) = 'null' then Result := Result + '"?"' else Result := Result + CardJson(Ptro(Node)^.Info); Node := Ptro(Node)^.Sig; {$ELSE} Exit('null'); {$ENDIF}
    Inc(Shown)
  end;
  Result := '{"from":"' + From + '","items":[' + Result + '],"isWhole":' + FlagJson(Ord(Node = nil)) + '}'
end;

function StorageJson: string;
begin
  Result := 'null';
  {$IFNDEF NO_Ini} if IsQueue then Result := ChainJson('Ini', Cola(Here^).Ini); {$ENDIF}
  {$IFNDEF NO_Cima} if not IsQueue then Result := ChainJson('Cima', Pila(Here^).Cima); {$ENDIF}
end;
{$ELSE}
function SlotsJson(const Info: array of Valor; First: LongInt; const Numbers: string): string;
var
  Index: LongInt;
begin
  Result := '';
  for Index := 0 to High(Info) do
  begin
    if Index > 0 then Result := Result + ',';
    Result := Result + CardJson(Info[Index])
  end;
  Result := '{"first":' + Tapete_Io.Number(First) + ',"length":' + Tapete_Io.Number(Length(Info)) +
    ',"cells":[' + Result + '],"numbers":{' + Numbers + '}}'
end;

function StorageJson: string;
var
  Numbers: string = '';
begin
  Result := 'null';
  {$IFNDEF NO_Ini} if IsQueue then Numbers := '"Ini":' + Tapete_Io.Number(Cola(Here^).Ini) + ',"Fin":' + Tapete_Io.Number(Cola(Here^).Fin); {$ENDIF}
  {$IFNDEF NO_Cima} if not IsQueue then Numbers := '"Cima":' + Tapete_Io.Number(Pila(Here^).Cima); {$ENDIF}
  {$IFNDEF NO_Cola} if IsQueue then Result := SlotsJson(Cola(Here^).Info, Low(Cola(Here^).Info), Numbers); {$ENDIF}
  {$IFNDEF NO_Pila} if not IsQueue then Result := SlotsJson(Pila(Here^).Info, Low(Pila(Here^).Info), Numbers); {$ENDIF}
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
  Card: Valor;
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
  Tapete_Io.Send('[' + System.Copy(Answers, 2, Length(Answers)) + ']');
  Tapete_Io.Send('null')
end;

begin
  Tapete_Io.Send('"ready"');
  while not Eof(Tapete_Io.Commands) do RunScript(ParamStr(1) = '--eager')
end.
