// The calls of a script, and how they are written for a driver.
import { OBJECTS, type Call as BasicCall, type Kind } from "@tapete/card-adt/engine";

/** Each action, and the letter by which a driver knows it. */
export const LETTERS = {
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

/** These choose the container, by its number, for the calls that follow. */
export const CHOOSE: Record<Kind, string> = { queue: "Q", stack: "S" };
/** This begins a script. Its number says what memory holds rubbish. */
export const BEGIN = "m";

export type Action = keyof typeof LETTERS;
export type Call = BasicCall<Action>;

/** Unless a script asks for rubbish, memory is clean, so that a slip fails only its own check. */
export const RUBBISH = { none: 0, inRecord: 1, inNewNodes: 2, inDisposedNodes: 3 } as const;

export const FALSY: readonly unknown[] = [0, "", false];
/** The items that go to a driver as -1, -2 and so on. Any other is a positive number. */
export const ODD_ITEMS: readonly unknown[] = [...FALSY, ...OBJECTS];

export function call(action: Action, item?: unknown, onOther = false): Call {
  return { action, item, onOther };
}

/** As in `a12`. A line of these, with spaces between, is a script. */
export function stepOf({ action, item = 0 }: Call): string {
  const odd = action === "add" ? ODD_ITEMS.indexOf(item) : -1;
  return `${LETTERS[action]}${odd === -1 ? Number(item) : -odd - 1}`;
}

/** Whether a step only prepares for calls, and so has no answer worth reading. */
export function isPreparation(step: string): boolean {
  return step[0] === BEGIN || step[0] === CHOOSE.queue || step[0] === CHOOSE.stack;
}

/** Whether it looks inside the container, which is no call of the student's code. */
export function isLook({ action }: Call): boolean {
  return action === "storage" || action === "heap";
}

/** How many items the container of each call holds before it, if it refuses none. */
export function heldBefore(calls: readonly Call[]): number[] {
  const held = [0, 0];
  return calls.map(({ action, onOther }) => {
    const before = held[Number(onOther)]!;
    if (action === "add") held[Number(onOther)] = before + 1;
    if (action === "remove") held[Number(onOther)] = Math.max(0, before - 1);
    return before;
  });
}
