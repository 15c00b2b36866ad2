import type { Script } from "../../process/scripts.js";

export type Kind = "queue" | "stack";

/** Each action, and the letter by which a driver knows it. */
export const LETTERS = {
  /** Begins a script. Its argument says what memory holds rubbish. */
  begin: "m",
  /** These choose the container, by its number, for the calls that follow. */
  queue: "Q",
  stack: "S",
  create: "c",
  add: "a",
  remove: "r",
  peek: "p",
  isEmpty: "e",
  /** Asks the same, and ends the script if the answer is yes. */
  stopIfEmpty: "E",
  storage: "s",
  heap: "h",
} as const;

export type Action = keyof typeof LETTERS;

/** One step for a driver. The argument of `add` numbers an item, and that of `create` is a capacity. */
export interface Call {
  readonly action: Action;
  readonly argument: number;
}

/** Unless a script asks for rubbish, memory is clean, so that a slip fails only its own check. */
export const RUBBISH = { none: 0, inRecord: 1, inNewNodes: 2, inDisposedNodes: 3 } as const;

/** What a JavaScript container is given for the item numbers -1, -2 and so on. */
export const ODD_ITEMS: readonly unknown[] = [0, "", false, { palo: 1, numero: 1 }, [1, 2]];

export interface Plan {
  readonly calls: readonly Call[];
  /** How many items must be accepted. Any number by default. */
  readonly room?: number;
  readonly mustRefuse?: boolean;
  /** A check whose fault would fail this script too, and is charged there alone. */
  readonly unlessFailed?: string | undefined;
}

export interface ContainerScript extends Plan, Script {
  readonly kind: Kind;
  /** The check that it belongs to. */
  readonly law: string;
}

export function call(action: Action, argument = 0): Call {
  return { action, argument };
}

/** As in `a12`. A line of these, with spaces between, is a script. */
export function stepOf({ action, argument }: Call): string {
  return `${LETTERS[action]}${argument}`;
}

export function isRead({ action }: Call): boolean {
  return action === "peek" || action === "isEmpty" || action === "stopIfEmpty";
}
