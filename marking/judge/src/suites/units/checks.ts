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
import type { Status, Unit, UnitWork } from "./work.js";

/** One unit of a check, with the processor time that the solution took. */
export interface Test {
  readonly id: string;
  readonly title: string;
  readonly key: string;
  readonly seconds?: number | undefined;
  /** How each of its subtests did on the solution, if it has any. */
  readonly subtests?: readonly Status[] | undefined;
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
        subtests: v.optional(v.array(v.picklist(["passed", "skipped", "failed"]))),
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
  tests: TestFile,
  { settings }: LabFolder,
): Promise<Test[]> {
  const { part, file } = tests;
  const run = await solution.runUnits(tests, undefined, () => solutionLimit(settings));
  if (run.kind === "unloaded") throw solutionError(file, run.line, run.outcome);
  const owners = new Map<string, Set<string>>();
  for (const unit of run.units)
    owners.set(nameOf(unit), (owners.get(nameOf(unit)) ?? new Set<string>()).add(unit.owner));
  return run.units.flatMap((unit) => {
    const verdict = run.verdicts.get(unit.key);
    const named = { path: `${file.path}, ${unit.name}` };
    if (verdict?.status === "failed")
      throw solutionError(verdict.line ? file : named, verdict.line, verdict.outcome);
    if (!verdict) {
      const cause = run.end
        ? ({ kind: "ended", end: run.end } as const)
        : ({ kind: "notRun" } as const);
      throw solutionError(named, undefined, unusable({ kind: "toPass" }, cause));
    }
    if (verdict.status === "skipped") return [];
    const name = nameOf(unit);
    const isShared = owners.get(name)!.size > 1;
    const id = [part, isShared && unit.owner, name].filter(Boolean).join(".");
    return {
      id,
      title: unit.title || name.replaceAll("_", " "),
      key: unit.key,
      seconds: verdict.seconds,
      subtests: verdict.subtests?.length ? verdict.subtests : undefined,
    };
  });
}

function nameOf({ name }: Unit): string {
  return name.replace(/^test_(?=.)/, "");
}
