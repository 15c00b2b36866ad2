import type { TestFile } from "../lab/test-files.js";
import { importsRelatively } from "../lab/test-helpers.js";
import { isInconclusive, TIME } from "../model/limits.js";
import { review, unusable } from "../model/outcome/outcome.js";
import type { Source } from "../model/source.js";
import type { Unit, UnitFailure, UnitRun, UnitVerdict } from "../suites/units/work.js";
import type { PythonLab } from "./lab.js";
import { moduleOf, sent, type UnitMessage } from "./protocol.js";
import type { Session } from "./session.js";
import { linesOfTest, usesPytest } from "./source-text.js";
import { failureOf } from "./unit-failure.js";

export async function runUnits(
  session: Session,
  tests: TestFile,
  only: readonly string[] | undefined,
  secondsFor: (key: string, isFirst: boolean) => number,
  isAlone = false,
): Promise<UnitRun> {
  const { name, text } = tests.file;
  const request = { ...requestFor(tests, session.lab), only: only ?? null };
  const verdicts = new Map<string, UnitVerdict>();
  let units = undefined as readonly Unit[] | undefined;
  let unloaded = undefined as UnitFailure | undefined;
  const linesOf = (key: string): string[] => units?.find((unit) => unit.key === key)?.lines() ?? [];
  const { end, place, mayRepeat, wasShared } = await session.ask(request, {
    isAlone,
    seconds(isLoading) {
      const next = units?.[verdicts.size];
      return next || isLoading
        ? secondsFor(next?.key ?? "", verdicts.size === 0)
        : TIME.toLoadTests;
    },
    hear(heard) {
      const message = heard as UnitMessage;
      if (message.kind === "found")
        units = message.units.map((unit) => ({ ...unit, lines: () => linesOfTest(text, unit) }));
      else if (message.kind === "unloaded")
        unloaded = failureOf(message.failure, session, () => []);
      else {
        const { key, status, subtests, failure, seconds } = message;
        const own = failure
          ? { status: "failed" as const, ...failureOf(failure, session, () => linesOf(key)) }
          : { status: status === "passed" ? status : ("skipped" as const) };
        verdicts.set(key, { ...own, subtests, seconds });
      }
    },
  });
  if (mayRepeat) return runUnits(session, tests, only, secondsFor, isAlone);
  if (unloaded) return { kind: "unloaded", ...unloaded, wasShared };
  if (units) return { kind: "ran", units, verdicts, end, place, wasShared };
  const outcome =
    end && isInconclusive(end)
      ? review({ kind: "inconclusiveLoad", path: name, end })
      : unusable({ kind: "toLoad", file: name }, end ? { kind: "ended", end } : { kind: "notRun" });
  return { kind: "unloaded", outcome, wasShared };
}

function requestFor(
  { file, isHidden }: TestFile,
  { folder, ofUnits, outlines }: PythonLab,
): object {
  const pathOf = (each: Source): string => (importsRelatively(each) ? "tests/" : "") + each.name;
  // It may import a public one.
  const shown = folder.units.flatMap((each) => (each.isHidden ? [] : each.file));
  const lent = [...outlines].flatMap(([path, each]) => (folder.files.includes(path) ? [] : each));
  const taken = [...ofUnits.values(), ...lent].flatMap((each) => each.taken);
  const takenFrom = (module: string): string[] =>
    taken.flatMap(([from, name]) =>
      from?.split(".").at(-1) === module.split(".").at(-1) && name !== "*" ? name : [],
    );
  return {
    kind: usesPytest(file.text) ? "with_pytest" : "with_unittest",
    path: pathOf(file),
    isHidden,
    sources: Object.fromEntries([...shown, file].map((each) => [pathOf(each), sent(each)])),
    taken: Object.fromEntries(folder.files.map(moduleOf).map((each) => [each, takenFrom(each)])),
  };
}
