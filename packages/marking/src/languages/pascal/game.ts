import type { Carta } from "@tapete/card-adt";
import { run, type Control, type Ending } from "../../process/run.js";
import { didNotStart } from "../../process/scripts.js";
import type { Build } from "./fpc.js";

export const ENTER = "\r";

/** What tapete_game.pas is told to do. */
export interface Keyboard {
  readonly seed: number;
  /** The key that is pressed, over and over. */
  readonly key: string;
  /** Which press is ESC instead. */
  readonly escapeAt?: number;
  /** Whether the first 48 cards enqueued are swapped for a sound deal. */
  readonly mendsDeal?: boolean;
}

/** What a student's solit did. */
export interface Game {
  /** The first 48 cards enqueued, which may be no cards at all. */
  readonly deal: Carta[];
  /** Each card when it was first stacked, with the keys that had been read by then. */
  readonly stacked: { readonly card: Carta; readonly keys: number }[];
  /** For each key read: the calls made since the one before, and the last card enqueued. */
  readonly keys: { readonly calls: number; readonly back: number }[];
  readonly frames: string[];
  readsLines: boolean;
  /** Whether it still wanted keys when there were no more to give. */
  isOutOfKeys: boolean;
  ending: Ending;
}

type Event =
  | "started"
  | ({ event: "dealt" | "stacked" } & Carta)
  | { event: "key"; calls: number; back: number }
  | { event: "frame"; text: string }
  | { event: "line" | "outOfKeys" };

const FOR_A_KEY = { seconds: 0.5, idleSeconds: 4 };
const WALL_SECONDS = 30;

/** Runs a build of solit once. */
export async function play({ program, folder }: Build, keyboard: Keyboard): Promise<Game> {
  const { seed, key, escapeAt = 0, mendsDeal = false } = keyboard;
  const game: Omit<Game, "ending"> = {
    deal: [],
    stacked: [],
    keys: [],
    frames: [],
    readsLines: false,
    isOutOfKeys: false,
  };
  let hasStarted = false;

  function hear(message: Event, control: Control): void {
    control.allow(FOR_A_KEY);
    if (message === "started") hasStarted = true;
    else if ("palo" in message) {
      const card = { palo: message.palo, numero: message.numero };
      if (message.event === "dealt") game.deal.push(card);
      else game.stacked.push({ card, keys: game.keys.length });
    } else if (message.event === "key") game.keys.push(message);
    else if (message.event === "frame")
      game.frames.push(Buffer.from(message.text, "latin1").toString());
    else if (message.event === "line") game.readsLines = true;
    else game.isOutOfKeys = true;
  }

  const args = [seed, key.charCodeAt(0), escapeAt, Number(mendsDeal)].map(String);
  const command = { program: program!, args, cwd: folder };
  const ending = await run(command, {
    wallSeconds: WALL_SECONDS,
    hear: (message, control) => hear(message as Event, control),
  });
  if (!hasStarted) throw didNotStart(command, ending);
  return { ...game, ending };
}

/** Whether it crashed, hung or passed a limit. A program may call Halt with any status. */
export function brokeDown({ ending }: Game): boolean {
  return (
    ending.cause !== "exit" ||
    ending.signal !== null ||
    /Runtime error|unhandled exception/.test(ending.output)
  );
}

/** Whether the keys moved any card. Going once round the queue to show it moves none. */
export function isUnderWay({ stacked, keys }: Game): boolean {
  return (
    stacked.length > 0 ||
    new Set(keys.map(({ back }) => back).filter((back) => back !== 0)).size > 1
  );
}
