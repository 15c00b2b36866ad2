// How a process that runs a student's module tells of a value or an error.
import { inspect } from "node:util";
import { CompileError, framesOf, loadFailure, type Frame } from "@tapete/guest";
import { shortened, type Cause } from "@tapete/judge/model";

/** What a call returned. An object that was never an item passes for none. */
export type Returned = boolean | string | { otherObject: string } | { byGetter: boolean };

/** A call that threw, or that the code lacks. */
export interface Thrown {
  readonly threw: Cause;
  readonly frames?: readonly Frame[];
}

/** The student's code lacks something, so no line of it is to blame. */
export class Lacking extends Error {
  constructor(readonly lack: Cause) {
    super(lack.kind);
  }
}

const LONGEST_VALUE = 80;
const LONGEST_MESSAGE = 300;
const FALSY = new Set<Returned>([false, "undefined", "null", "0", '""', "NaN"]);
/** Reading a stack is slow, and an unwritten method throws with the same one thousands of times. */
const framesByStack = new Map<unknown, Frame[]>();

export function valueText(value: unknown): string {
  if (typeof value === "string") return shortened(JSON.stringify(value), LONGEST_VALUE);
  if (Object(value) !== value) return String(value);
  return shortened(inspect(value, { depth: 1, breakLength: Infinity }), LONGEST_VALUE);
}

export function isTruthy(returned: Returned): boolean {
  return typeof returned === "object" && "byGetter" in returned
    ? returned.byGetter
    : !FALSY.has(returned);
}

export function isThrown(sent: unknown): sent is Thrown {
  return typeof sent === "object" && sent !== null && "threw" in sent;
}

export function errorText(error: unknown): string {
  const whole = error instanceof Error ? String(error) : inspect(error, { depth: 0 });
  return shortened(whole.split("\n")[0]!, LONGEST_MESSAGE);
}

export function thrownOf(error: unknown): Thrown {
  if (error instanceof Lacking) return { threw: error.lack };
  if (error instanceof CompileError) return { threw: loadFailure(error), frames: framesOf(error) };
  const stack = error instanceof Error ? error.stack : undefined;
  if (!framesByStack.has(stack)) framesByStack.set(stack, framesOf(error).slice(0, 3));
  return { threw: { kind: "threw", text: errorText(error) }, frames: framesByStack.get(stack)! };
}

/** Whether a file cannot run at all, whatever is skipped of it. */
export function isOfTheText({ threw }: Thrown): boolean {
  return threw.kind === "syntaxError" || threw.kind === "notUtf8";
}
