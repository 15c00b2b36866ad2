// Tests whose verdict cannot be trusted: the lecturer is told, and the work is left to review.
import { located } from "../lab/error.js";
import type { TestSuite } from "../lab/suite.js";
import { review, type Outcome } from "../model/outcome/outcome.js";
import type { Source } from "../model/source.js";
import type { PythonLab } from "./lab.js";
import { moduleOf, type Outline } from "./protocol.js";

/** The words with which a test can fail, in either framework or in a library's helpers. */
const CAN_FAIL = /^(assert|fail|raise)|^(warns|deprecated_call|check_call|check_output)$|^Doc/;

/** The files of unit tests in which nothing, nor in what they import, can fail a test. */
export function filesThatCannotFail({ folder, outlines, ofUnits }: PythonLab): Source[] {
  const lent = [...outlines].filter(([path]) => !folder.files.includes(path));
  const modules = [...lent, ...[...ofUnits].map(([{ name }, each]) => [name, each] as const)];
  return [...ofUnits].flatMap(([file, outline]) => {
    const reached = new Set<Outline>([outline, outlines.get("conftest.py") ?? outline]);
    for (const { imported, words } of reached)
      for (const [path, other] of modules)
        if (
          moduleOf(path)
            .split(".")
            .some((name) => imported.includes(name) || words.includes(name))
        )
          reached.add(other);
    return [...reached].some(({ words }) => words.some((word) => CAN_FAIL.test(word))) ? [] : file;
  });
}

export function unitDoubts(lab: PythonLab): string[] {
  const shadowed = [...lab.ofUnits].flatMap(([file, { definitions }]) => {
    const names = definitions.map(({ name }) => name);
    const holdsTest = (name: string): boolean =>
      /(^|\.)test[^.]*$/.test(name) || names.some((each) => each.startsWith(`${name}.test`));
    const seen = new Set<string>();
    const twice = new Set(names.filter((name) => seen.has(name) || !seen.add(name)));
    return [...twice]
      .filter(holdsTest)
      .map((name) =>
        located(file, undefined, `${name} is defined twice, so the first never runs. Rename one`),
      );
  });
  const toothless = filesThatCannotFail(lab).map((file) =>
    located(file, undefined, "nothing in it asserts, so work that passes is left to review"),
  );
  return [...shadowed, ...toothless];
}

/** The same suite, but that it leaves to review each outcome that is not to be trusted. */
export function doubting<W>(
  suite: TestSuite<W>,
  byChance: readonly string[],
  cannotFail: readonly string[],
): TestSuite<W> {
  function doubted(id: string, outcome: Outcome): Outcome {
    if (outcome.status === "passed")
      return cannotFail.includes(id) ? review({ kind: "assertsNothing" }) : outcome;
    if (outcome.status === "review" || !byChance.includes(id)) return outcome;
    // Work that is missing or does not load fails on any seed.
    const { fault } = outcome.whole?.status === "failed" ? outcome.whole : outcome;
    return fault.steps.length > 0 ? review({ kind: "dependsOnChance" }) : outcome;
  }
  return {
    checks: suite.checks,
    unexplained: suite.unexplained,
    record: () => suite.record(),
    advice: () => suite.advice(),
    shownRuns: () => suite.shownRuns?.() ?? [],
    async judge(...args) {
      const outcomes = [...(await suite.judge(...args))];
      return new Map(outcomes.map(([id, outcome]) => [id, doubted(id, outcome)]));
    },
  };
}
