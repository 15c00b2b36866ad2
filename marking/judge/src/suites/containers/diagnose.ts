// Turns the wrong answers that are blamed into faults: the fewest calls, and a picture of the storage.
import { shrink } from "@tapete/card-adt/engine";
import type { Storage } from "@tapete/card-adt/storage";
import type { Cause } from "../../model/outcome/cause.js";
import type { Fault } from "../../model/outcome/outcome.js";
import type { Blamed } from "./blame.js";
import { call, heldBefore, isLook, type Call } from "./calls.js";
import type { Bench } from "./dialect.js";
import type { Driver } from "./driver.js";
import type { WrongAnswer } from "./referee.js";
import { runScripts, type Run } from "./runs.js";
import { scriptOf, type ContainerScript } from "./scripts.js";
import { stepsOf } from "./steps.js";

/** A wrong answer, with the calls of the student's code that lead to it. */
interface Failure extends Pick<Blamed, "run" | "wrong"> {
  readonly calls: readonly Call[];
}

/** Each round starts a process. */
const MOST_ROUNDS = 12;
/** No picture of the storage helps with these. */
const UNWRITTEN = new Set<Cause["kind"]>([
  "notWritten",
  "missingName",
  "missingMethod",
  "missingExport",
  "notInInterface",
]);

export async function diagnose(
  blamed: readonly Blamed[],
  bench: Bench,
): Promise<Map<Blamed, Fault>> {
  const faults = new Map<Blamed, Fault>();
  for (const driver of new Set(blamed.map(({ run }) => run.driver))) {
    const some = blamed.filter(({ run }) => run.driver === driver);
    const failures = await shortest(
      some.map(({ run, wrong }) => failureOf(run, wrong)),
      driver,
      bench,
    );
    const pictures = await storagesBefore(failures, driver);
    some.forEach((each, at) => faults.set(each, faultOf(failures[at]!, pictures[at], bench)));
  }
  return faults;
}

function failureOf(run: Run, wrong: WrongAnswer): Failure {
  const calls = run.script.calls
    .slice(0, wrong.at + 1)
    .filter((each) => each.action !== "create" && !isLook(each));
  return { run, wrong, calls };
}

/** Shrinks all the failures side by side, so that one process tries a round of each. */
async function shortest(
  failures: readonly Failure[],
  driver: Driver,
  { dialect }: Bench,
): Promise<Failure[]> {
  const searches = failures.map((best) => {
    const shrinking = shrink(best);
    const isWorthIt = !best.wrong.needsWhole && actionOf(best) !== "create";
    return { best, shrinking, step: isWorthIt ? shrinking.next() : undefined };
  });

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const tries = searches.map(({ best, step }, group) =>
      (step?.done === false ? [...step.value] : [])
        .filter((calls) => isFairInPlaceOf(best, calls))
        .map((calls): ContainerScript => ({
          ...scriptOf(best.run.script, calls),
          group: String(group),
        })),
    );
    const runs = await runScripts(driver, tries.flat(), dialect);
    if (!(runs instanceof Map)) break;
    searches.forEach((search, at) => {
      const [found] = tries[at]!.flatMap((script) => likeIn(runs.get(script), search.best) ?? []);
      search.best = found ?? search.best;
      // Each try at a hang takes as long as the hang, so it only loses its reads.
      const isSlow =
        search.best.run.ending !== undefined && search.best.run.ending.cause !== "exit";
      search.step =
        search.step?.done === false && !isSlow ? search.shrinking.next(found) : undefined;
    });
  }
  return searches.map(({ best }) => best);
}

/** Whether other calls differ from a failure's, and stay within what its check is about. */
function isFairInPlaceOf({ run, calls: own }: Failure, calls: readonly Call[]): boolean {
  if (calls.length === own.length && calls.every(({ item }, at) => item === own[at]!.item))
    return false;
  const traits = (
    some: readonly Call[],
  ): [most: number, takesFromEmpty: boolean, containers: number] => {
    const held = heldBefore(some);
    return [
      Math.max(...some.map(({ action }, at) => held[at]! + Number(action === "add"))),
      some.some(({ action }, at) => (action === "remove" || action === "peek") && held[at] === 0),
      new Set(some.map(({ onOther }) => onOther)).size,
    ];
  };
  const [[most, takesFromEmpty, containers], was] = [traits(calls), traits(own)];
  const keepsBoth = containers === was[2] || run.script.check !== "independent";
  return most <= was[0] && takesFromEmpty === was[1] && keepsBoth;
}

/** The same kind of wrong answer, to the same kind of call, in another run. */
function likeIn(run: Run | undefined, model: Failure): Failure | undefined {
  const wrong = [run?.fault, ...(run?.slips ?? [])].find(
    (each) =>
      each !== undefined &&
      each.slip === model.wrong.slip &&
      each.behaviour.cause.kind === model.wrong.behaviour.cause.kind &&
      run!.script.calls[each.at]!.action === actionOf(model),
  );
  return run && wrong && failureOf(run, wrong);
}

function actionOf({ run, wrong }: Failure): Call["action"] {
  return run.script.calls[wrong.at]!.action;
}

/** Each container just before the call that went wrong, where that is worth drawing. */
async function storagesBefore(
  failures: readonly Failure[],
  driver: Driver,
): Promise<(Storage | undefined)[]> {
  const looks = failures.map((failure, group) => {
    const { run, wrong, calls } = failure;
    if (
      wrong.storage ||
      actionOf(failure) === "create" ||
      UNWRITTEN.has(wrong.behaviour.cause.kind)
    )
      return undefined;
    const look = call("storage", undefined, calls.at(-1)?.onOther);
    return { ...scriptOf(run.script, [...calls.slice(0, -1), look]), group: String(group) };
  });
  const heard = await driver.run(looks.filter((look) => look !== undefined));
  return looks.map((look, at) => {
    const seen =
      look && heard instanceof Map ? heard.get(look)?.answers[look.steps.length - 1] : undefined;
    return failures[at]!.wrong.storage ?? (isStorage(seen) ? seen : undefined);
  });
}

function isStorage(seen: unknown): seen is Storage {
  return typeof seen === "object" && seen !== null && ("cells" in seen || "items" in seen);
}

function faultOf(failure: Failure, storage: Storage | undefined, { dialect }: Bench): Fault {
  const { script } = failure.run;
  const { expected, behaviour, at } = failure.wrong;
  const { cause, place } = behaviour;
  const shape = [script.container.kind, actionOf(failure), expected, cause];
  // With its values taken out, one fault looks the same in every check.
  const symptom =
    behaviour.broke && !failure.run.ending
      ? JSON.stringify(cause)
      : JSON.stringify(shape).replace(/\d+[oceb]?/g, "#");
  return {
    steps: stepsOf(script.container, script.calls.slice(0, at + 1), dialect),
    expected,
    cause,
    place,
    storage,
    symptom: place ? `line ${place.line}` : symptom,
  };
}
