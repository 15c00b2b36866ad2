// What marking asks of a programming language. Everything particular to one is behind this.
import type { HandIn, Source } from "../hand-in/hand-in.js";
import type { LabFolder } from "../lab/folder.js";
import type { Desk } from "../lab/lab.js";
import type { End } from "../outcome/cause.js";
import type { GameCheck } from "../outcome/game.js";
import type { NotPassed, Outcome } from "../outcome/outcome.js";
import type { Container, Contract } from "../suites/containers/container.js";
import type { Bench } from "../suites/containers/dialect.js";
import type { ContainerScript } from "../suites/containers/scripts.js";
import type { Deck } from "../suites/game/game.js";

export interface Language {
  readonly name: string;
  /** What runs it on this machine, as in `Python 3.11.7`. */
  interpreter(): string;
  /** Whether a file of this name is source code, in a lab or in a hand-in. */
  isSource(fileName: string): boolean;
  /**
   * Reads a lab's own code, once for a whole class. `used` holds each word of its examples.
   * Throws a `MachineError` that says what to install, if the toolchain is missing.
   */
  study(folder: LabFolder, used: ReadonlySet<string>): Promise<Runtime>;
  /** What a step has to do with the others, so that a diagnosis can leave those out. */
  namesIn(step: string): Names;
  /** A starter's file with bodies that do nothing, where they say that they are not written. */
  idle(starter: string): string;
}

export interface Names {
  /** The variables that it sets, whatever they held. */
  readonly sets: readonly string[];
  /** The functions, classes and modules that it declares, or "*" if they could be any. */
  readonly declares: readonly string[];
  readonly mentions: readonly string[];
}

/** A language, made ready for one lab. */
export interface Runtime {
  /** The solution's, each of which can stand in for a student's. */
  readonly definitions: readonly Definition[];
  /** Those that lab.yaml describes, if the language can have them. */
  readonly containers?:
    { readonly all: readonly Container[]; readonly contract: Contract } | undefined;
  readonly deck?: Deck | undefined;
  /** Finds the lab's files in a hand-in. It runs nothing yet. */
  open(handIn: HandIn, desk: Desk): Interpreter;
  /** The varied cases of a file in hidden/. Only Python has them. */
  vary?(file: Source): Promise<Variety[]>;
  /** A starter made from the solution, with the methods that the tests `call`. */
  makeStarter?(calls: readonly string[]): Promise<Source[]>;
}

/** A function, a class or a method, as in `Polinomi.__add__`. */
export interface Definition {
  readonly name: string;
  /** Whether it needs the solution's private fields, which a student's object may lack. */
  readonly usesPrivate: boolean;
}

/** What one function of a lecturer's yielded, on every seed. */
export interface Variety {
  readonly name: string;
  readonly title: string;
  readonly line: number;
  readonly cases: readonly (readonly { readonly code: string; readonly line: number }[])[];
}

/** Runs steps on one student's work. */
export interface Interpreter {
  /** An answer for each step, up to the first that ends the process. */
  run(steps: readonly Step[], options?: RunOptions): Promise<Answer[]>;
  /** The same for several scripts in turn, each afresh and a batch of its own. Only Python can. */
  runEach?(scripts: readonly (readonly Step[])[], options?: RunOptions): Promise<Answer[]>;
  /** Whether the file of a part, or else any, uses one of these names. Only Python can tell. */
  forbids?(part: string, names: readonly string[]): Promise<Outcome>;
  /** Resolves to a bench for each part, or to what all its checks get. One file's parts share theirs. */
  runContainers?(scripts: readonly ContainerScript[]): Promise<Map<string, Bench | Outcome>>;
  /** Judges the lab's game. `hasPassed` says whether a part's containers can be relied on. */
  playGame?(hasPassed: (part: string) => boolean): Promise<(check: GameCheck) => Outcome>;
  close(): Promise<void>;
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
  /**
   * The processor time of all the steps together, in place of their own. That is faster, but if
   * the process ends, the only answer is its end.
   */
  readonly batchSeconds?: number;
  /** Whether each answer lists its `calls`. */
  readonly traces?: boolean;
  /** Whether each answer should give its `seconds`, which can take longer than the step. */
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
};

export interface Returned {
  readonly kind: "returned";
  /** All that was printed, with the step's value. */
  readonly output: string;
  /** The same, less what the work printed on its own. */
  readonly shown: string;
  readonly hasValue: boolean;
  /** Of processor time. Only Python measures it. */
  readonly seconds?: number;
}

export interface Raised {
  readonly kind: "raised";
  /** The error's name and message, as an example would expect them. */
  readonly text: string;
  /** What a check gets for it. The suite fills in the steps and what was expected. */
  readonly outcome: NotPassed;
  /** The file that is missing or does not load, if that is why. No step is then to blame. */
  readonly unusable?: string | undefined;
}

export interface Ended {
  readonly kind: "ended";
  readonly end: End;
}
