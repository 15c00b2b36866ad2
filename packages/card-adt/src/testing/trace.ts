import type { Containers } from "../containers.js";
import { NAMES, type Call, type Kind } from "./calls.js";
import { callText } from "./notation.js";
import { parseCalls } from "./parse-calls.js";
import { Referee, answerText } from "./referee.js";

/** One call of a trace. */
export interface TraceStep {
  /** As in `enqueue(1)`. */
  readonly call: string;
  readonly expected: string;
  readonly actual: string;
  readonly passed: boolean;
  /** The container itself. Look at it before taking the next step, which changes it. */
  readonly container: unknown;
}

/**
 * Makes calls such as `"enqueue 1, dequeue, peek"` on a new container, one at each step of the
 * iteration, until one throws. `push` and `pop` trace the stack. `enqueue 1..48` and `dequeue x48`
 * repeat a call. Throws a `RangeError` at once for calls that it cannot read or make.
 */
export function trace(
  module: Partial<Containers>,
  calls: string,
  capacity: number,
): IterableIterator<TraceStep> {
  if (!Number.isInteger(capacity) || capacity < 1) {
    throw new RangeError(`Cannot trace at capacity ${capacity}: give a whole number, at least 1`);
  }
  const parsed = parseCalls(calls);
  const kind = parsed.kind ?? (module.createQueue ? "queue" : "stack");
  const create = module[NAMES[kind].create]?.bind(module);
  if (create === undefined) {
    throw new RangeError(
      `Cannot trace a ${kind}: the module does not export ${NAMES[kind].create}`,
    );
  }
  return steps(kind, new Referee(kind, create, capacity), parsed.calls);
}

function* steps(kind: Kind, referee: Referee, calls: readonly Call[]): IterableIterator<TraceStep> {
  for (const call of calls) {
    const answer = referee.judge(call);
    const { container } = referee;
    yield {
      call: callText(kind, call),
      ...answerText(answer),
      passed: answer.passed,
      container,
    };
    if ("thrown" in answer.outcome) return;
  }
}
