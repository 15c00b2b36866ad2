// What each run should do: as the solution does, as a handout records, or as its file says.
import * as v from "valibot";
import { LabError, solutionError } from "../../lab/error.js";
import type { LabFolder } from "../../lab/folder.js";
import { withWork, type Opener } from "../../lab/language.js";
import { plainText } from "../../lab/plain-text.js";
import { HandoutRecord } from "../../lab/record.js";
import { isExact } from "../../lab/settings.js";
import { solutionLimit } from "../../lab/time.js";
import { partOf } from "../../model/lab.js";
import { failed } from "../../model/outcome/outcome.js";
import { handInOf } from "../../model/source.js";
import type { Case, RunCheck } from "./cases.js";
import { butForRounding, differenceOf, onlyIfEqual } from "./lines.js";
import { breakdownOf, contrastOf, type Model } from "./referee.js";
import { BARE, PROMPTED, textOf, type Kinds } from "./terminal.js";
import type { ProgramWork, Finished } from "./work.js";

/** Of a solution's. JSON may make it six times longer, and a message has a limit. */
const MOST_OUTPUT = 2 * 2 ** 20;
/** The ways in which a lecturer may have saved the solution's output. */
const SAVED: readonly Kinds[] = [BARE, PROMPTED, [...PROMPTED, "pause"], [...PROMPTED, "typed"]];

/** By the check's id. */
export const MODELS = new HandoutRecord<Record<string, Model>>(
  "programs.json",
  v.record(
    v.string(),
    v.object({
      bare: v.string(),
      prompted: v.string(),
      files: v.record(v.string(), v.string()),
      seconds: v.optional(v.number()),
    }),
  ),
);

export async function modelsOf(
  checks: readonly RunCheck[],
  folder: LabFolder,
  opener: Opener<ProgramWork>,
): Promise<Map<Case, Model>> {
  const models = new Map<Case, Model>();
  if (folder.solution.length === 0 || checks.length === 0) {
    const recorded = MODELS.read(folder);
    for (const { id, cases } of checks)
      models.set(cases[0]!, recorded?.[id] ?? asWritten(cases[0]!));
    return models;
  }
  const limits = { seconds: solutionLimit(folder.settings), mostOutput: MOST_OUTPUT };
  await withWork(opener, handInOf(folder.solution), async (solution) => {
    for (const { id, cases } of checks) {
      const runs = cases.map(({ input, args }) => ({ input, args, ...limits }));
      for (const [at, ran] of (await solution.runProgram(partOf(id), runs)).entries()) {
        const run = cases[at]!;
        if (ran.kind !== "ran" || ran.crash)
          throw solutionError(run.file, run.line, breakdownOf(run, ran));
        refuseDisagreement(run, ran, isExact(folder.settings, id));
        const { pieces, files, seconds } = ran;
        models.set(run, {
          bare: textOf(pieces, BARE),
          prompted: textOf(pieces, PROMPTED),
          files,
          seconds,
        });
      }
    }
  });
  return models;
}

function asWritten({ file, output }: Case): Model {
  if (!output)
    throw new LabError(file, undefined, "with no solution/, it needs its .out. Add one of the two");
  const text = plainText(output);
  return { bare: text, prompted: text, files: {} };
}

function refuseDisagreement({ output }: Case, { pieces }: Finished, isExact: boolean): void {
  if (!output) return;
  const saved = plainText(output);
  const isSame = isExact ? onlyIfEqual : butForRounding;
  const differences = SAVED.map((kinds) =>
    differenceOf(saved, textOf(pieces, kinds), isExact, isSame),
  );
  if (differences.includes(undefined)) return;
  const furthest = differences.reduce((best, each) => (each!.at > best!.at ? each : best))!;
  throw solutionError(
    output,
    furthest.at + 1,
    failed({ steps: [], symptom: "", ...contrastOf(furthest) }),
  );
}
