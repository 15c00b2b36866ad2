// A lab's public cases, as examples for its students to read.
import { ProgramSuite } from "./suite.js";
import { plainly, typedLines } from "./terminal.js";
import type { Piece } from "./work.js";

export interface ShownRun {
  readonly id: string;
  readonly command: string;
  /** The solution's terminal. Input that it did not ask for with a prompt comes first. */
  readonly pieces: readonly Piece[];
  /** The text of each file that it writes. */
  readonly files: Readonly<Record<string, string>>;
}

/** `suites` are the tests of a lab's study. */
export function shownRuns(suites: readonly unknown[]): ShownRun[] {
  const parts = suites.flatMap((suite) => (suite instanceof ProgramSuite ? suite.parts : []));
  const shown = parts.flatMap(({ checks }) => checks).filter(({ isHidden }) => !isHidden);
  return shown.map(({ id, trials: [trial] }) => {
    const { command, input, model } = trial!;
    const pieces = model.pieces ?? [["output", model.prompted]];
    const isAsked = pieces.some(([kind]) => kind === "typed");
    const typed = isAsked ? [] : typedLines(input);
    return {
      ...{ id, command, files: model.files },
      pieces: plainly([...typed.map((line): Piece => ["typed", line]), ...pieces]),
    };
  });
}
