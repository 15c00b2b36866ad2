// Plays a built solitaire through tapete_game.pas.
import type { Carta } from "@tapete/card-adt";
import { cardText, type Deck, type Game, type Keyboard, type Pause } from "@tapete/judge/game";
import { TIME, type Ending } from "@tapete/judge/model";
import { drive } from "../../process/drive.js";
import type { Control } from "../../process/run.js";
import type { Build } from "./fpc.js";
import { textOf } from "./source-text.js";

type Event =
  | ({ event: "dealt" | "stacked" | "putAside" | "refused" } & Carta)
  | ({ event: "key" } & Omit<Pause, "screen" | "written"> & Partial<Pause>)
  | { event: "frame"; text: string }
  | { event: "newGame" | "line" | "outOfKeys" };

export async function play(
  { program, scratch }: Build,
  deck: Deck,
  keyboard: Keyboard,
): Promise<Game> {
  const {
    seed,
    key,
    farewell = key,
    escapeAt = 0,
    mendsDeal = false,
    isWatched = false,
  } = keyboard;
  const game: Omit<Game, "ending" | "brokeDown"> = {
    deck,
    deal: [],
    stacked: [],
    refused: [],
    keys: [],
    frames: [],
    readsLines: false,
    isOutOfKeys: false,
  };

  function hear(message: Event, control: Control): void {
    control.allow(TIME.key);
    if ("palo" in message) {
      const card = { palo: message.palo, numero: message.numero };
      if (message.event === "stacked") game.stacked.push({ card, keys: game.keys.length });
      else if (message.event === "putAside")
        game.stacked = game.stacked.filter((each) => cardText(each.card) !== cardText(card));
      else if (message.event === "dealt") game.deal.push(card);
      else game.refused.push(card);
    } else if (message.event === "key")
      game.keys.push({ written: "", ...message, screen: textOf(message.screen ?? "") });
    else if (message.event === "frame") game.frames.push(textOf(message.text));
    else if (message.event === "newGame") [game.deal, game.stacked] = [[], []];
    else if (message.event === "line") game.readsLines = true;
    else game.isOutOfKeys = true;
  }

  const numbers = [
    seed,
    key.charCodeAt(0),
    farewell.charCodeAt(0),
    escapeAt,
    mendsDeal,
    isWatched,
    deck.suits,
    deck.ranks,
  ];
  const command = { program: program!, args: numbers.map(Number).map(String), scratch };
  const ending = await drive(command, {
    started: (control) => control.allow(TIME.key),
    wallSeconds: TIME.wall.containersOrGame,
    hear: (message, control) => hear(message as Event, control),
  });
  return { ...game, ending, brokeDown: isBreakdown(ending) };
}

/** A program may call Halt with any status. */
function isBreakdown({ cause, signal, output }: Ending): boolean {
  return cause !== "exit" || signal !== null || /Runtime error|unhandled exception/.test(output);
}
