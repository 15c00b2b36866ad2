// What each run should do: as the solution does, as a handout records, or as its file says.
import * as v from "valibot";
import { LabError, solutionError } from "../../lab/error.js";
import { fileOfPart, innerPath, type LabFolder } from "../../lab/folder.js";
import { withWork, type Opener } from "../../lab/language.js";
import { plainText } from "../../lab/plain-text.js";
import { HandoutRecord } from "../../lab/record.js";
import { isExact } from "../../lab/settings.js";
import { solutionLimit } from "../../lab/time.js";
import { partOf } from "../../model/lab.js";
import { failed } from "../../model/outcome/outcome.js";
import { handInOf } from "../../model/source.js";
import { stringsIn } from "./answers/strings.js";
import { phrasesOf } from "./answers/wording.js";
import type { Case, RunCheck } from "./cases.js";
import { butForNoise, contrastOf, differenceOf, onlyIfEqual } from "./lines.js";
import { breakdownOf } from "./referee.js";
import { isBorneOut, type Runner } from "./repeats.js";
import { BARE, PROMPTED, textOf, withoutCodes, type Kinds } from "./terminal.js";
import type { Model } from "./trial.js";
import type { Finished, ProgramWork, Ran } from "./work.js";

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
      deleted: v.optional(v.array(v.string())),
      pieces: v.optional(
        v.array(v.tuple([v.picklist(["output", "prompt", "typed", "pause"]), v.string()])),
      ),
      phrases: v.optional(v.array(v.string())),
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
  const parts = checks.map(({ id }) => partOf(id));
  const phrasesBy = new Map(
    [...new Set(parts)].map((part) => [part, phrasesFor(part, parts, folder)]),
  );
  await withWork(opener, handInOf(folder.solution), async (solution) => {
    for (const check of checks) {
      const phrases = phrasesBy.get(partOf(check.id))!;
      for (const [run, ran] of await runsOf(solution, check, folder)) {
        if (ran.kind !== "ran" || ran.crash)
          throw solutionError(run.file, run.line, breakdownOf(run, ran));
        refuseDisagreement(run, ran, isExact(folder.settings, check.id));
        models.set(run, modelOf(ran, phrases));
      }
    }
  });
  return models;
}

/** A written case has a process of its own. Varied ones share one, if their last shows that they can. */
async function runsOf(
  solution: ProgramWork,
  { id, cases }: RunCheck,
  { settings }: LabFolder,
): Promise<Map<Case, Ran>> {
  const limits = { seconds: solutionLimit(settings), mostOutput: MOST_OUTPUT };
  const run: Runner<Case> = async (some, isAlone) => {
    const runs = some.map(({ input, args }) => ({ input, args, isAlone, ...limits }));
    return new Map(
      (await solution.runProgram(partOf(id), runs)).map((ran, at) => [some[at]!, ran]),
    );
  };
  const runs = await run(cases, cases.length === 1);
  const broken = [...runs].flatMap(([each, ran]) => (ran.kind === "ran" && !ran.crash ? [] : each));
  const sample = [broken[0] ?? cases.at(-1)!];
  return (await isBorneOut(runs, sample, run)) ? runs : run(cases, true);
}

/** Those of a part's file, and of any module that is not another part's program. */
function phrasesFor(part: string, parts: readonly string[], folder: LabFolder): Set<string> {
  const others = parts.filter((other) => other !== part).map((other) => fileOfPart(other, folder));
  const sources = [...folder.solution, ...folder.given].filter(
    (file) => !others.includes(innerPath(file)),
  );
  return new Set(sources.flatMap(stringsIn).flatMap(phrasesOf));
}

/** It keeps only the phrases that this run shows, so that a handout gives no other away. */
function modelOf({ pieces, files, deleted, seconds }: Finished, known: ReadonlySet<string>): Model {
  const [bare, prompted] = [textOf(pieces, BARE), textOf(pieces, PROMPTED)];
  const shown = phrasesOf(withoutCodes(`${bare}\n${prompted}`));
  return {
    bare,
    prompted,
    pieces,
    files,
    deleted,
    seconds,
    phrases: shown.filter((each) => known.has(each)),
  };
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
  const isSame = isExact ? onlyIfEqual : butForNoise;
  const shown = (text: string): string => (isExact ? text : withoutCodes(text));
  const differences = SAVED.map((kinds) =>
    differenceOf(shown(saved), shown(textOf(pieces, kinds)), isExact, isSame),
  );
  if (differences.includes(undefined)) return;
  const furthest = differences.reduce((best, each) => (each!.at > best!.at ? each : best))!;
  throw solutionError(
    output,
    furthest.at + 1,
    failed({ steps: [], symptom: "", ...contrastOf(furthest) }),
  );
}
