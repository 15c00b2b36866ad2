// Finds the checks of a file of unit tests, by running it on the solution.
import * as v from "valibot";
import { LabError, solutionError } from "../../lab/error.js";
import type { LabFolder } from "../../lab/folder.js";
import { withWork, type Opener } from "../../lab/language.js";
import { HandoutRecord } from "../../lab/record.js";
import type { TestFile } from "../../lab/test-files.js";
import { solutionLimit } from "../../lab/time.js";
import { unusable } from "../../model/outcome/outcome.js";
import { handInOf } from "../../model/source.js";
import type { Unit, UnitWork } from "./work.js";

/** One unit of a check, with the processor time that the solution took. */
export interface Test {
  readonly id: string;
  readonly title: string;
  readonly key: string;
  readonly seconds?: number | undefined;
}

/** By the name of their file. */
export const TESTS = new HandoutRecord<Record<string, Test[]>>(
  "units.json",
  v.record(
    v.string(),
    v.array(
      v.object({
        id: v.string(),
        title: v.string(),
        key: v.string(),
        seconds: v.optional(v.number()),
      }),
    ),
  ),
);

export async function testsOf(
  folder: LabFolder,
  opener: Opener<UnitWork>,
): Promise<Map<TestFile, Test[]>> {
  const found = new Map<TestFile, Test[]>();
  for (const tests of folder.units) {
    const own =
      folder.solution.length === 0
        ? TESTS.read(folder)?.[tests.file.name]
        : await withWork(opener, handInOf(folder.solution), (work) =>
            passedBy(work, tests, folder),
          );
    if (!own)
      throw new LabError(tests.file, undefined, "unit tests need a solution/ to be tried on");
    if (own.length === 0)
      throw new LabError(tests.file, 1, "it has no test that runs. A test's name starts with test");
    found.set(tests, own);
  }
  return found;
}

/** A test that is skipped on the solution is no check. */
async function passedBy(
  solution: UnitWork,
  { part, file }: TestFile,
  { settings }: LabFolder,
): Promise<Test[]> {
  const run = await solution.runUnits(file, undefined, () => solutionLimit(settings));
  if (run.kind === "unloaded") throw solutionError(file, run.line, run.outcome);
  return run.units.flatMap((unit) => {
    const verdict = run.verdicts.get(unit.key);
    if (verdict?.status === "failed") throw solutionError(file, verdict.line, verdict.outcome);
    if (!verdict) {
      const cause = run.end
        ? ({ kind: "ended", end: run.end } as const)
        : ({ kind: "notRun" } as const);
      throw solutionError(
        { path: `${file.path}, ${unit.name}` },
        undefined,
        unusable({ kind: "toPass" }, cause),
      );
    }
    if (verdict.status === "skipped") return [];
    const name = nameOf(unit);
    const isShared = run.units.some(
      (other) => nameOf(other) === name && other.owner !== unit.owner,
    );
    const id = [part, isShared && unit.owner, name].filter(Boolean).join(".");
    return {
      id,
      title: unit.title || name.replaceAll("_", " "),
      key: unit.key,
      seconds: verdict.seconds,
    };
  });
}

function nameOf({ name }: Unit): string {
  return name.replace(/^test_(?=.)/, "");
}
