// What a process is told of the modules that it will load, and the guard that it puts on them.
import { isDeepStrictEqual } from "node:util";
import { send } from "./child.js";
import type { Compiling } from "./compile.js";
import { GUARD, type Guard, type Statement } from "./guard-statements.js";
import { isOfTheText, thrownOf } from "./values.js";

export interface Job extends Compiling {
  /** The top-level statements that must never start. */
  readonly barred?: readonly Statement[];
  /** Whether to tell of each top-level statement. */
  readonly isTrying?: boolean;
}

export function installGuard({ barred = [], isTrying }: Job): void {
  const guard: Guard = {
    enters(statement) {
      if (barred.some((each) => isDeepStrictEqual(each, statement))) return false;
      if (isTrying) send({ entered: statement });
      return true;
    },
    threw(statement, error) {
      // A file that does not compile is no test code, even if it is only imported.
      const thrown = thrownOf(error);
      if (isOfTheText(thrown)) throw error;
      if (isTrying) send({ ...thrown, statement });
    },
  };
  Object.assign(globalThis, { [GUARD]: guard });
}
