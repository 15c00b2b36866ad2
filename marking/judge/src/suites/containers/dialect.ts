// What the suite needs of a language: its containers' answers in one form, and its calls as text.
import type { Ending } from "../../model/limits.js";
import type { Cause } from "../../model/outcome/cause.js";
import type { Expected } from "../../model/outcome/expected.js";
import type { Fault, Outcome, Place } from "../../model/outcome/outcome.js";
import type { Action, Call } from "./calls.js";
import type { Container, Contract } from "./container.js";
import type { Run } from "./runs.js";

/** What a call did, as its student is told. */
export interface Behaviour {
  readonly cause: Cause;
  readonly place?: Place | undefined;
  /** Whether it threw, ended the process, or is not there to be called. */
  readonly broke?: boolean;
}

export interface Answer extends Behaviour {
  /** What an `if` would take it for, or nothing for a result that was never set. */
  readonly isYes?: boolean | undefined;
  /** Yes or no, if it says so in the agreed way. */
  readonly agreed?: boolean | undefined;
  /** The item that it gave, as `itemText` writes it. */
  readonly item?: string | undefined;
}

export interface Dialect extends Contract {
  itemText(item: unknown): string;
  /** As the student would write it. */
  callText(container: Container, call: Call): string;
  /** Reads what a driver sent for a call. */
  answerOf(container: Container, action: Action, sent: unknown): Answer;
  /** The agreed way for a call to say yes or no, or to give an item. */
  expectedOf(
    action: Action,
    right: boolean | string,
  ): Extract<Expected, { kind: "toGive" | "toGiveItem" }>;
  explain(ending: Ending): Behaviour;
}

/** One file's containers, once their scripts have run. */
export interface Bench {
  readonly dialect: Dialect;
  readonly runs: readonly Run[];
  /** What a check gets for a fault, given what the language knows of the file as a whole. */
  outcomeOf(fault: Fault): Outcome;
}
