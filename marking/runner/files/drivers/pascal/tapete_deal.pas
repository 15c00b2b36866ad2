{ Follows the cards of a student's solitaire: which were dealt, and which have been stacked.

  A program may play games by itself before the real one. So until keys have stacked two cards, a
  whole deck that is enqueued in one go is a new deal, and the game before it is forgotten. }
unit Tapete_Deal;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

var
  Suits, Ranks: LongInt;
  { Whether the first deal is swapped for a sound one. }
  MendsDeal: Boolean;
  { Whether no later deal counts. }
  IsSettled: Boolean;
  { The keys read so far, and by the time that the latest card was stacked. }
  Keys, KeysAtLastStack: LongInt;

function IsDealt: Boolean;
function IsOver: Boolean;

{ It may change its card. }
procedure Enqueued(var Suit, Rank: LongInt);
procedure Dequeued;
procedure Refused(Suit, Rank: LongInt);
procedure Stacked(Suit, Rank: LongInt);
procedure Popped;
{ Sends what has not been sent of the latest game. }
procedure ReportCards;

implementation

uses
  Tapete_Io;

const
  MostCards = 48;
  { A sign of life is sent after this many games, which may be millions. }
  GamesPerReport = 200;

type
  TCard = record Suit, Rank: LongInt end;
  TCards = record
    Count: LongInt;
    Cards: array[0..MostCards - 1] of TCard
  end;

var
  Deal, Piles, InOneGo: TCards;
  DealSent, PilesSent, LaterGames: LongInt;
  IsNewGame: Boolean;
  { The keys that had been read at the latest pop, and when each card was stacked. }
  KeysAtLastPop: LongInt = -1;
  KeysWhenStacked: array[1..4, 1..12] of LongInt;

function Deck: LongInt; begin Result := Suits * Ranks end;
function IsDealt: Boolean; begin Result := Deal.Count = Deck end;
function IsOver: Boolean; begin Result := Piles.Count = Deck end;

{ -1 if the card is not there. }
function Position(const Among: TCards; const Card: TCard): LongInt;
begin
  Result := Among.Count - 1;
  while (Result >= 0) and (CompareByte(Among.Cards[Result], Card, SizeOf(Card)) <> 0) do Dec(Result)
end;

function CardOf(Suit, Rank: LongInt): TCard;
begin
  Result.Suit := Suit;
  Result.Rank := Rank
end;

procedure Add(var Into: TCards; const Card: TCard);
begin
  Into.Cards[Into.Count] := Card;
  Inc(Into.Count)
end;

{ Adds a card of the deck, unless it is there already. }
function AddNew(var Into: TCards; Suit, Rank: LongInt): Boolean;
begin
  Result := (Suit >= 1) and (Suit <= Suits) and (Rank >= 1) and (Rank <= Ranks) and
    (Position(Into, CardOf(Suit, Rank)) = -1);
  if Result then Add(Into, CardOf(Suit, Rank))
end;

procedure ReportCard(const Event: string; const Card: TCard);
begin
  Send('{"event":"' + Event + '","palo":' + Number(Card.Suit) + ',"numero":' + Number(Card.Rank) + '}')
end;

procedure ReportCards;
var
  Index: LongInt;
begin
  if IsNewGame then Send('{"event":"newGame"}');
  IsNewGame := False;
  for Index := DealSent to Deal.Count - 1 do ReportCard('dealt', Deal.Cards[Index]);
  for Index := PilesSent to Piles.Count - 1 do ReportCard('stacked', Piles.Cards[Index]);
  DealSent := Deal.Count;
  PilesSent := Piles.Count
end;

{ Whether the deck just enqueued is only the queue, put back after it was shown. }
function IsPutBack: Boolean;
var
  Index, Start: LongInt;
begin
  Start := Position(Deal, InOneGo.Cards[0]);
  Result := Piles.Count = 0;
  for Index := 0 to Deck - 1 do
    Result := Result and (Position(Deal, InOneGo.Cards[Index]) = (Start + Index) mod Deck)
end;

procedure BeginNewGame;
begin
  Deal := InOneGo;
  Piles.Count := 0;
  DealSent := 0;
  PilesSent := 0;
  IsNewGame := True;
  Inc(LaterGames);
  if LaterGames mod GamesPerReport = 0 then ReportCards
end;

{ A card that is pushed, popped and enqueued between two keys was only put aside, to show the queue. }
procedure ForgetIfPutAside(const Card: TCard);
var
  Place, Index: LongInt;
begin
  if KeysAtLastPop <> Keys then Exit;
  Place := Position(Piles, Card);
  if (Place = -1) or (KeysWhenStacked[Card.Suit, Card.Rank] <> Keys) then Exit;
  Dec(Piles.Count);
  for Index := Place to Piles.Count - 1 do Piles.Cards[Index] := Piles.Cards[Index + 1];
  if Place >= PilesSent then Exit;
  Dec(PilesSent);
  ReportCard('putAside', Card)
end;

procedure Enqueued(var Suit, Rank: LongInt);
var
  Place: LongInt;
begin
  ForgetIfPutAside(CardOf(Suit, Rank));
  if not IsDealt then
  begin
    if MendsDeal then
    begin
      { 29 shares no factor with the size of any deck. }
      Place := (Deal.Count * 29 + 7) mod Deck;
      Suit := Place div Ranks + 1;
      Rank := Place mod Ranks + 1
    end;
    Add(Deal, CardOf(Suit, Rank));
    ReportCards
  end
  else if IsSettled or not AddNew(InOneGo, Suit, Rank) then InOneGo.Count := 0
  else if InOneGo.Count = Deck then
  begin
    if not IsPutBack then BeginNewGame;
    InOneGo.Count := 0
  end
end;

procedure Dequeued;
begin
  InOneGo.Count := 0
end;

procedure Popped;
begin
  { A game ends with one card for its last key. Its piles are then emptied only for the next game. }
  if IsOver then
    with Piles.Cards[Deck - 2] do
      if KeysWhenStacked[Suit, Rank] <> Keys then Exit;
  KeysAtLastPop := Keys
end;

procedure Refused(Suit, Rank: LongInt);
begin
  ReportCard('refused', CardOf(Suit, Rank))
end;

procedure Stacked(Suit, Rank: LongInt);
begin
  InOneGo.Count := 0;
  if not IsDealt or not AddNew(Piles, Suit, Rank) then Exit;
  if (Piles.Count > 1) and (Keys > KeysAtLastStack) then IsSettled := True;
  KeysAtLastStack := Keys;
  KeysWhenStacked[Suit, Rank] := Keys;
  if not IsNewGame then ReportCards
end;

end.
