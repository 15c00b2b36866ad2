// What the examples need of a language.
import type { TestFile } from "../../lab/test-files.js";
import type { Opener, Work } from "../../lab/language.js";
import type { End } from "../../model/limits.js";
import type { NotPassed, Place } from "../../model/outcome/outcome.js";

/** A language's prompt, made ready for one lab. */
export interface Prompt extends Opener<Interpreter> {
  /** The solution's, each of which can stand in for a student's. */
  readonly definitions: readonly Definition[];
  /** What a step has to do with the others, so that a diagnosis can leave those out. */
  namesIn(step: string): Names;
}

export interface Names {
  /** The variables that it sets, whatever they held. */
  readonly sets: readonly string[];
  /** The functions, classes and modules that it declares, or "*" if they could be any. */
  readonly declares: readonly string[];
  readonly mentions: readonly string[];
}

/** A function, a class or a method, as in `Polinomi.__add__`. */
export interface Definition {
  readonly name: string;
  /** Whether it needs fields that the tests do not mention, which a student's object may lack. */
  readonly usesPrivate: boolean;
}

/** A file of varied cases, whose generators are being run. */
export interface Varying {
  readonly tests: TestFile;
  readonly varieties: Promise<Variety[]>;
}

/** What one function of a lecturer's yielded, on every seed. */
export interface Variety {
  readonly name: string;
  readonly title: string;
  readonly line: number;
  readonly cases: readonly (readonly { readonly code: string; readonly line: number }[])[];
}

/** Runs steps on one student's work. */
export interface Interpreter extends Work {
  /** Runs each script afresh, in turn. There is an answer for each step, up to the first that ends the process. */
  run(scripts: readonly (readonly Step[])[], options?: RunOptions): Promise<Answer[]>;
  /** Whether a new process costs so much, as in a browser, that few runs should be repeated. */
  readonly isSlowToStart?: boolean;
}

export interface Step {
  readonly code: string;
  /** The output written below it. Where that is empty, only Python shows a value. */
  readonly want: string;
  /** The processor time that makes it a hang. */
  readonly seconds: number;
}

export interface RunOptions {
  readonly standIns?: StandIns | undefined;
  /** Whether they must have a new process to themselves. Any others may share one. */
  readonly isAlone?: boolean;
  /**
   * The processor time of all a script's steps together, in place of their own. That is faster, but if
   * the process ends, the only answer is its end.
   */
  readonly batchSeconds?: number;
  /** Whether the scripts are one batch, and the work is loaded only for the first. */
  readonly keepsModules?: boolean;
  /** Hears which of the work's definitions call which. */
  readonly onCall?: (caller: string, callee: string) => void;
  /** Whether each answer lists its `calls`. */
  readonly traces?: boolean;
  /** Whether each answer should give its `seconds`. To time every step would slow a class. */
  readonly isTimed?: boolean;
}

/** The definitions that the lab's replace in a retry, and those that must stay the student's. */
export interface StandIns {
  readonly replaced: readonly string[];
  readonly kept: readonly string[];
}

export type Answer = (Returned | Raised | Ended) & {
  /** The solution's definitions that the step called directly. */
  readonly calls?: readonly string[] | undefined;
  /** Of processor time, or of the wall clock where that is all that a language can tell. */
  readonly seconds?: number | undefined;
  /** Whether another script ran in its process first, and so may be the cause of it. */
  readonly wasShared?: boolean;
};

export interface Returned {
  readonly kind: "returned";
  /** All that was printed, with the step's value. */
  readonly output: string;
  /** The same, less what the work printed on its own. */
  readonly shown: string;
  readonly hasValue: boolean;
  /** How each value of a derived type was written, and how its built-in type would write it. */
  readonly plain?: readonly (readonly [own: string, builtIn: string])[];
}

export interface Raised {
  readonly kind: "raised";
  /** The error's name and message, as an example would expect them. */
  readonly text: string;
  /** The same, under the name of each class that it derives from. */
  readonly like?: readonly string[];
  /** Whether its message is the language's own, and so may differ in right work. */
  readonly isLanguages?: boolean | undefined;
  /** What was printed before it. */
  readonly output?: string;
  /** What a check gets for it. The suite fills in the steps and what was expected. */
  readonly outcome: NotPassed;
  /** The file that is missing or does not load, if that is why. No step is then to blame. */
  readonly unusable?: string | undefined;
}

export interface Ended {
  /** The line that the work was on, if the language can tell. */
  readonly place?: Place | undefined;
  readonly kind: "ended";
  readonly end: End;
}
