import type { Cause } from "../../outcome/cause.js";
import type { Expected } from "../../outcome/expected.js";
import type { Place } from "../../outcome/outcome.js";
import type { Ending } from "../../process/run.js";
import type { Call, Kind } from "./calls.js";

/** A call that threw, or that the code lacks. */
export interface Thrown {
  readonly threw: Cause;
  readonly frames?: readonly { readonly path: string; readonly line: number }[];
}

export function isThrown(answer: unknown): answer is Thrown {
  return typeof answer === "object" && answer !== null && "threw" in answer;
}

const FALSY = new Set<unknown>([false, "undefined", "null", "0", '""', "NaN"]);

/** Whether an `if` would take an answer for true. */
export function isYes(answer: unknown): boolean {
  if (typeof answer === "object" && answer !== null && "byGetter" in answer)
    return answer.byGetter === true;
  return !isThrown(answer) && !FALSY.has(answer);
}

/** How one language's containers are called, and how they answer. */
export interface Dialect {
  /**
   * In JavaScript a removal returns its item, and a container is made for a capacity. In Pascal
   * every call returns a Boolean, and only a read gives the item, as `[Boolean, card]`.
   */
  readonly language: "javascript" | "pascal";
  itemText(item: number): string;
  /** As the student would write it, on the first container or the second. */
  callText(kind: Kind, call: Call, container: number): string;
  expectedOf(answer: unknown): Expected;
  causeOf(answer: unknown): Cause;
}

/** Says what became of a call that threw or ended the process, and where. */
export type Explain = (what: Thrown | Ending) => { cause: Cause; place?: Place | undefined };
