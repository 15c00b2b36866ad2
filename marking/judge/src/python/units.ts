import { isInconclusive } from "../model/limits.js";
import type { Cause } from "../model/outcome/cause.js";
import { failed, review, unusable } from "../model/outcome/outcome.js";
import type { Source } from "../model/source.js";
import { shortened, withoutAddresses, wordsIn } from "../model/text.js";
import type { Unit, UnitFailure, UnitRun, UnitVerdict } from "../suites/units/work.js";
import { sent, type TestFailure, type UnitMessage } from "./protocol.js";
import type { Session } from "./session.js";
import { linesOfTest, usesPytest } from "./source-text.js";

/** For the framework to start and read the file, besides the time of the work's own statements. */
const LOAD_SECONDS = 10;
const LONGEST_MESSAGE = 1000;
const LONGEST_STEP = 300;

export async function runUnits(
  session: Session,
  file: Source,
  only: readonly string[] | undefined,
  secondsFor: (key: string, isFirst: boolean) => number,
  isAlone = false,
): Promise<UnitRun> {
  const { name, text } = file;
  // It may import a public one.
  const shown = session.lab.folder.units.flatMap((each) => (each.isHidden ? [] : each.file));
  const sources = Object.fromEntries([...shown, file].map((each) => [each.name, sent(each)]));
  const request = {
    kind: "units",
    name,
    sources,
    usesPytest: usesPytest(text),
    only: only ?? null,
  };
  const verdicts = new Map<string, UnitVerdict>();
  let units = undefined as readonly Unit[] | undefined;
  let unloaded = undefined as UnitFailure | undefined;
  const { end, place, mayRepeat, wasShared } = await session.ask(request, {
    isAlone,
    seconds(isLoading) {
      const next = units?.[verdicts.size];
      return next || isLoading ? secondsFor(next?.key ?? "", verdicts.size === 0) : LOAD_SECONDS;
    },
    hear(heard) {
      const message = heard as UnitMessage;
      if (message.kind === "found")
        units = message.units.map((unit) => ({ ...unit, lines: () => linesOfTest(text, unit) }));
      else if (message.kind === "unloaded") unloaded = failureOf(message.failure, session);
      else {
        const { key, status, failure, seconds } = message;
        const own = failure
          ? { status: "failed" as const, ...failureOf(failure, session) }
          : { status: status === "passed" ? status : ("skipped" as const) };
        verdicts.set(key, { ...own, seconds });
      }
    },
  });
  if (mayRepeat) return runUnits(session, file, only, secondsFor, isAlone);
  if (unloaded) return { kind: "unloaded", ...unloaded, wasShared };
  if (units) return { kind: "ran", units, verdicts, end, place, wasShared };
  const outcome =
    end && isInconclusive(end)
      ? review({ kind: "inconclusiveLoad", path: name, end })
      : unusable({ kind: "toLoad", file: name }, end ? { kind: "ended", end } : { kind: "notRun" });
  return { kind: "unloaded", outcome, wasShared };
}

function failureOf({ steps, line, error, behind }: TestFailure, session: Session): UnitFailure {
  const raised = behind && session.raised(behind);
  const at = line ?? undefined;
  if (raised && (raised.unusable || raised.outcome.status === "review"))
    return { outcome: raised.outcome, line: at };
  const theirs = raised?.outcome.status === "failed" ? raised.outcome.fault : undefined;
  const message = shortened(withoutAddresses(error.text).trim(), LONGEST_MESSAGE);
  const cause: Cause = !theirs
    ? { kind: "error", text: message }
    : behind?.text === error.text
      ? theirs.cause
      : { kind: "caught", text: message, cause: theirs.cause };

  const names = [...session.lab.definitions.values()]
    .flat()
    .map(({ name }) => name.split(".").at(-1)!);
  const used = new Set(wordsIn(steps.join("\n")));
  const place = theirs?.place;
  const symptom = place
    ? `${place.file} ${place.line}`
    : theirs?.cause.kind === "missingName"
      ? theirs.cause.name
      : names.filter((name) => used.has(name)).join(" ");
  // A lab that reveals nothing hides only a fault that has steps.
  const shown = steps.length > 0 ? steps.map((step) => shortened(step, LONGEST_STEP)) : ["…"];
  return {
    outcome: failed({ steps: shown, expected: { kind: "toPass" }, cause, place, symptom }),
    line: at,
  };
}
