import type { Answered } from "./answers/wording.js";
import type { Case } from "./cases.js";
import { typedLines, withoutCodes } from "./terminal.js";
import type { Finished, Piece } from "./work.js";

/** What the solution does. An older handout, and a lab with no solution, lack what is optional. */
export interface Model extends Pick<Finished, "files" | "deleted"> {
  readonly bare: string;
  readonly prompted: string;
  readonly pieces?: readonly Piece[] | undefined;
  /** What it printed of its own strings. */
  readonly phrases?: readonly string[] | undefined;
  readonly seconds?: number | undefined;
}

/** A case, with all that it takes to judge a run of it. */
export interface Trial extends Case {
  readonly model: Model;
  readonly isExact: boolean;
  /** The text of each given file, by its path. */
  readonly given: ReadonlyMap<string, string>;
}

export function answeredOf({ args, input, model }: Trial): Answered {
  const output = withoutCodes(model.bare);
  return { input: [...args, ...typedLines(input)], output, phrases: model.phrases };
}
