// The driver of a JavaScript stack or queue: it makes the calls of each script, and judges nothing.
import type { Kind } from "@tapete/card-adt/engine";
import { storageOf } from "@tapete/card-adt/storage";
import { importFile } from "@tapete/guest";
import { CHOOSE, LETTERS, ODD_ITEMS, type Names } from "@tapete/judge/containers";
import { nearMiss } from "@tapete/judge/model";
import { send, startChild } from "./child.js";
import { loadingOf } from "./compile.js";
import { installGuard, type Job } from "./job.js";
import { missingExport } from "./missing-export.js";
import {
  isThrown,
  isTruthy,
  Lacking,
  thrownOf,
  valueText,
  type Returned,
  type Thrown,
} from "./values.js";

export interface ContainerJob extends Job {
  readonly path: string;
  readonly names?: Partial<Record<Kind, Names>>;
}

const isEager = process.argv.includes("--eager");
const { job, lines: scripts } = startChild<ContainerJob>({
  onEndlessWait: { threw: { kind: "waitsForEver" } } satisfies Thrown,
  // A run that is not timed step by step is never the last word.
  isTimed: ({ isTrying = false }) => isEager || isTrying,
});
installGuard(job);
importFile(job.path, loadingOf(job)).then(
  // Nothing from here on is asynchronous, so a module's timers never get to run.
  (exported) => {
    send("ready");
    for (const script of scripts) runScript(script.split(" "), exported);
  },
  (error: unknown) => send(thrownOf(error)),
);

function runScript(steps: readonly string[], exported: Record<string, unknown>): void {
  const containers: unknown[] = [];
  let kind: Kind = "queue";
  let current = 0;

  function invoke(action: "add" | "remove" | "peek" | "isEmpty", ...args: unknown[]): unknown {
    const container = Object(containers[current]) as Record<string, unknown>;
    const name = job.names![kind]![action];
    const method = container[name];
    if (typeof method === "function") return Reflect.apply(method, container, args);
    const expected: string[] = Object.values(job.names![kind]!);
    const spare = namesOf(container).filter((other) => !expected.includes(other));
    throw new Lacking({
      kind: "missingMethod",
      container: kind,
      name,
      nearMiss: nearMiss(name, spare),
    });
  }

  function make(letter: string, argument: number): unknown {
    if (letter === LETTERS.add)
      return answerOf(invoke("add", ODD_ITEMS[-argument - 1] ?? argument));
    if (letter === LETTERS.remove) return answerOf(invoke("remove"));
    if (letter === LETTERS.peek) return answerOf(invoke("peek"));
    if (letter === LETTERS.isEmpty || letter === LETTERS.stopIfEmpty) {
      // A getter is another convention, and gives its answer all the same.
      const isEmpty = (Object(containers[current]) as Record<string, unknown>)[
        job.names![kind]!.isEmpty
      ];
      return typeof isEmpty === "boolean" ? { byGetter: isEmpty } : answerOf(invoke("isEmpty"));
    }
    if (letter === LETTERS.storage) return storageOf(containers[current], valueText) ?? null;
    if (letter === LETTERS.create) containers[current] = create(kind, argument, exported);
    if (letter === CHOOSE.queue || letter === CHOOSE.stack) {
      kind = letter === CHOOSE.queue ? "queue" : "stack";
      current = argument;
    }
    return 0;
  }

  const answers: unknown[] = [];
  for (const step of steps) {
    let answer: unknown;
    try {
      answer = make(step.charAt(0), Number(step.slice(1)));
    } catch (error) {
      answer = thrownOf(error);
    }
    if (isEager) send([answer]);
    else answers.push(answer);
    if (step.startsWith(LETTERS.stopIfEmpty) && !isThrown(answer) && isTruthy(answer as Returned))
      break;
  }
  send(answers);
  send(null);
}

function create(kind: Kind, capacity: number, exported: Record<string, unknown>): unknown {
  const name = job.names![kind]!.create;
  const factory = exported[name];
  if (typeof factory !== "function") throw new Lacking(missingExport(name, exported));
  const container: unknown = Reflect.apply(factory, exported, [capacity]);
  if (Object(container) === container) return container;
  throw new Lacking({ kind: "factoryGave", factory: name, text: valueText(container) });
}

function answerOf(value: unknown): Returned {
  if (typeof value === "boolean") return value;
  const isStranger = Object(value) === value && !ODD_ITEMS.includes(value);
  return isStranger ? { otherObject: valueText(value) } : valueText(value);
}

function namesOf(object: object): string[] {
  const inherited = Object.getPrototypeOf(object) as object | null;
  if (inherited === null) return [];
  return [...Object.getOwnPropertyNames(object), ...namesOf(inherited)];
}
