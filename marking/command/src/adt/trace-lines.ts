import { inspect } from "node:util";
import { TOTAL_CARTAS } from "@tapete/card-adt";
import { drawStorage, isSlots } from "@tapete/card-adt/storage";
import { trace, type TraceStep } from "@tapete/card-adt/testing";
import { isPascal, loadGuest, withinTimeLimit, type Guest, type Module } from "@tapete/guest";
import { InputError, plain, type Line } from "@tapete/judge/model";
import { loadPascal } from "../pascal.js";
import { holdingCards } from "./holding-cards.js";

export interface Traced {
  readonly lines: readonly Line[];
  readonly passed: boolean;
}

const COLUMNS = 80;
const INDENT = "    ";

/** Makes calls on a container, and gives a heading and then what each one did. */
export async function* traceModule(
  name: string,
  calls: string,
  asked: number,
): AsyncIterable<Traced> {
  const guest = await loadGuest(name, loadPascal);
  // A Pascal unit has the exercise's one size.
  const capacity = isPascal(name) ? TOTAL_CARTAS : asked;
  let steps: Iterator<TraceStep>;
  try {
    const module: Module = isPascal(name) ? holdingCards(guest.module, calls) : guest.module;
    steps = trace(module, calls, capacity);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${name}: ${error.message}`) : error;
  }

  const heading: Line = { text: row("call", "result", "expected"), tone: "quiet" };
  yield { lines: [...plain(`${name}, capacity ${capacity}`), heading], passed: true };
  for (;;) {
    const step = withinTimeLimit(name, () => steps.next());
    if (step.done) return;
    yield { lines: linesOf(step.value, guest, capacity), passed: step.value.passed };
  }
}

function linesOf(
  { call, actual, expected, passed, container }: TraceStep,
  guest: Guest,
  capacity: number,
): Line[] {
  const hasThrown = actual.startsWith("threw ");
  const storage = hasThrown ? undefined : guest.storageOf(container);
  // Past its capacity a container may accept or refuse, but on an array accepting is suspect.
  const isOverfull =
    expected === "true or false" && actual === "true" && (!storage || isSlots(storage));
  const remark = !passed
    ? "  <- wrong"
    : isOverfull
      ? `  <- accepted while full: its capacity is ${capacity}`
      : "";
  const inside = storage
    ? drawStorage(storage, COLUMNS - INDENT.length)
    : hasThrown
      ? []
      : [fieldsText(container)];
  return [
    {
      text: (row(call, actual, expected) + remark).trimEnd(),
      tone: !passed ? "bad" : isOverfull ? "warning" : "strong",
    },
    ...plain(...inside.map((line) => INDENT + line)),
  ];
}

function row(call: string, result: string, expected: string): string {
  return `${call.padEnd(13)} ${result.padEnd(9)} ${expected}`;
}

function fieldsText(container: unknown): string {
  // An object literal's methods are own properties too, and would bury its fields.
  const data = Object.entries(Object(container) as object).filter(
    ([, value]) => typeof value !== "function",
  );
  if (data.length === 0) return "(nothing to see: #private fields and closures are hidden)";
  return inspect(Object.fromEntries(data), { depth: 60, breakLength: Infinity, compact: true });
}
