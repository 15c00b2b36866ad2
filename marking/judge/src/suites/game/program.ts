// What the checks of a game need of a language.
import type { NotPassed, Remark } from "../../model/outcome/outcome.js";
import type { Table } from "./game.js";

export interface GameWork {
  /** The student's program or, if there is none to build, what all its checks get. */
  program(): Promise<Program | NotPassed>;
}

/** A student's solitaire, and what can be told from its text. */
export interface Program {
  readonly path: string;
  /** The lab's units of containers, and the one of them that it uses. */
  readonly units: readonly string[];
  readonly unit: string | undefined;
  /** The name of the student's unit of the deck, if it had to give way to the lab's. */
  readonly changedDeck: string | undefined;
  /** Whether it takes a seed from anywhere, and so may deal another game each time. */
  readonly isSeeded: boolean;
  readonly enqueues: boolean;
  /** Whether it looks inside the containers, which are not the same in every unit. */
  readonly readsFields: boolean;
  /** A handout has no units of the lab's. */
  readonly hasOurUnit: boolean;
  readonly hasOwnUnit: boolean;
  readonly unitReadsKeys: boolean;
  readonly unitHasLastBlock: boolean;
  build(recipe: Recipe): Promise<Built>;
}

export interface Recipe {
  readonly unit: "ours" | "own" | "ownWithoutLastBlock";
  /** Whether that unit is the student's, and has passed its own checks. */
  readonly isTrusted: boolean;
  /** What a variable or a result that was never set reads as. */
  readonly unset: boolean;
}

export interface Built {
  readonly hasCompiled: boolean;
  /** There is none for a program that has not compiled, or that uses no unit. */
  readonly table: Table | undefined;
  readonly error: CompileError | undefined;
  readonly warnings: readonly Remark[];
  /** What a check gets if it has not compiled. */
  notCompiled(): NotPassed;
}

/** The compiler's first error. */
export interface CompileError {
  /** Whether it is in any of the student's files, and whether in the program's. */
  readonly isTheirs: boolean;
  readonly isInProgram: boolean;
  /** Whether the program seems to expect other declarations than the handout's. */
  readonly isOfDeclarations: boolean;
  /** Whether the student's unit could be what supplies the name that it complains of. */
  readonly couldUnitSupply: boolean;
}
