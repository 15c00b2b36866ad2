// The driver of a JavaScript stack or queue: it makes the calls of each script, and judges nothing.
import { inspect, isDeepStrictEqual } from "node:util";
import { storageOf } from "@tapete/card-adt/storage";
import { LETTERS, ODD_ITEMS, type Kind } from "../../suites/containers/calls.js";
import { isYes, type Thrown } from "../../suites/containers/dialect.js";
import { nearMiss } from "../../near-miss.js";
import type { Cause } from "../../outcome/cause.js";
import { shortened } from "../../text.js";
import { onEndlessWait, send, startChild } from "./child.js";
import { CompileError, type Compiling } from "./compile.js";
import { METHODS, valueText, type Returned } from "./dialect.js";
import { framesOf } from "./frames.js";
import { GUARD, type Guard, type Statement } from "./guard-statements.js";
import { factoriesOf, importFile, loadFailure, missingFactory } from "./load.js";

export interface ContainerJob extends Compiling {
  readonly path: string;
  readonly barred?: readonly Statement[];
  /** Whether to tell of each top-level statement. */
  readonly isTrying?: boolean;
}

/** Why a module is not ready. */
export interface LoadFailure extends Thrown {
  readonly isSyntaxError?: boolean;
}

/** The student's code lacks something, so no line of it is to blame. */
class Lacking extends Error {
  constructor(readonly lack: Cause) {
    super(lack.kind);
  }
}

const LONGEST_MESSAGE = 300;
const isEager = process.argv.includes("--eager");
const [preamble = "", ...scripts] = startChild().filter((line) => line !== "");
const job = JSON.parse(preamble) as ContainerJob;
/** Finding an error's frames is slow, and an unwritten method throws the same one every time. */
const described = new Map<string, Thrown>();

const guard: Guard = {
  enters(statement) {
    if (job.barred?.some((each) => isDeepStrictEqual(each, statement))) return false;
    if (job.isTrying) send({ entered: statement });
    return true;
  },
  threw(statement, error) {
    if (job.isTrying) send({ ...describe(error), statement });
  },
};
Object.assign(globalThis, { [GUARD]: guard });

onEndlessWait(() => send({ threw: { kind: "waitsForEver" } } satisfies LoadFailure));
importFile(job.path, job).then(
  // Nothing from here on is asynchronous, so a module's timers never get to run.
  (exported) => {
    send("ready");
    for (const script of scripts) runScript(script.split(" "), exported);
  },
  (error: unknown) => {
    const isSyntaxError = error instanceof CompileError;
    const threw = isSyntaxError ? loadFailure(error) : describe(error).threw;
    send({ threw, frames: framesOf(error), isSyntaxError } satisfies LoadFailure);
  },
);

function runScript(steps: readonly string[], exported: Record<string, unknown>): void {
  const containers: unknown[] = [];
  let kind: Kind = "queue";
  let current = 0;

  function invoke(action: "add" | "remove" | "peek" | "isEmpty", ...args: unknown[]): unknown {
    const container = Object(containers[current]) as Record<string, unknown>;
    const name = METHODS[kind][action];
    const method = container[name];
    if (typeof method === "function") return Reflect.apply(method, container, args);
    const expected: string[] = Object.values(METHODS[kind]);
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
      const { isEmpty } = Object(containers[current]) as { isEmpty?: unknown };
      return typeof isEmpty === "boolean" ? { byGetter: isEmpty } : answerOf(invoke("isEmpty"));
    }
    if (letter === LETTERS.storage) return storageOf(containers[current], valueText) ?? null;
    if (letter === LETTERS.create) containers[current] = create(kind, argument, exported);
    if (letter === LETTERS.queue || letter === LETTERS.stack) {
      kind = letter === LETTERS.queue ? "queue" : "stack";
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
      answer = describe(error);
    }
    if (isEager) send([answer]);
    else answers.push(answer);
    if (step.startsWith(LETTERS.stopIfEmpty) && isYes(answer)) break;
  }
  send(answers);
  send(null);
}

function create(kind: Kind, capacity: number, exported: Record<string, unknown>): unknown {
  const name = METHODS[kind].create;
  const factory = factoriesOf(exported)[name];
  if (factory === undefined) throw new Lacking(missingFactory(name, exported));
  const container: unknown = factory(capacity);
  if (Object(container) === container) return container;
  throw new Lacking({ kind: "factoryGave", factory: name, text: valueText(container) });
}

function answerOf(value: unknown): Returned {
  if (typeof value === "boolean") return value;
  const isStranger = Object(value) === value && !ODD_ITEMS.includes(value);
  return isStranger ? { otherObject: valueText(value) } : valueText(value);
}

function describe(error: unknown): Thrown {
  if (error instanceof Lacking) return { threw: error.lack };
  const whole = error instanceof Error ? String(error) : inspect(error, { depth: 0 });
  const text = shortened(whole.split("\n")[0]!, LONGEST_MESSAGE);
  if (!described.has(text))
    described.set(text, { threw: { kind: "threw", text }, frames: framesOf(error).slice(0, 3) });
  return described.get(text)!;
}

function namesOf(object: object): string[] {
  const inherited = Object.getPrototypeOf(object) as object | null;
  if (inherited === null) return [];
  return [...Object.getOwnPropertyNames(object), ...namesOf(inherited)];
}
