// A lab's public cases, as examples for its students to read.
import { fileOfPart, type LabFolder } from "../../lab/folder.js";
import type { RunExample } from "../../lab/packed.js";
import { partOf } from "../../model/lab.js";
import type { ProgramPart } from "./part.js";
import { plainly, typedLines } from "./terminal.js";
import type { Piece } from "./work.js";

/** Input that the solution did not ask for with a prompt comes first. */
export function shownRuns(parts: readonly ProgramPart[], folder: LabFolder): RunExample[] {
  const shown = parts.flatMap(({ checks }) => checks).filter(({ isHidden }) => !isHidden);
  return shown.map(({ id, trials: [trial] }) => {
    const { command, input, model } = trial!;
    const pieces = model.pieces ?? [["output", model.prompted]];
    const isAsked = pieces.some(([kind]) => kind === "typed");
    const typed = isAsked ? [] : typedLines(input);
    return {
      part: partOf(id),
      args: command.slice(fileOfPart(partOf(id), folder)!.length).trim(),
      pieces: plainly([...typed.map((line): Piece => ["typed", line]), ...pieces]),
      files: model.files,
    };
  });
}
