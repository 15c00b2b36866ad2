import { NAMES, REMOVE, type Call, type Kind, type Script } from "./calls.js";
import { thrownText, valueText } from "./values.js";

/** What is under test may be anything at all. */
export type Factory = (capacity: number) => unknown;

export interface Answer {
  readonly passed: boolean;
  /** Every result that the contract allows. */
  readonly allowed: readonly unknown[];
  readonly outcome: { readonly result: unknown } | { readonly thrown: unknown };
}

/** A script that ends with the call that failed. */
export interface Failure extends Script {
  readonly answer: Answer;
}

/** Makes calls on one container, and judges each against a plain array. */
export class Referee {
  /** Created at the first call, so that a factory that throws fails that call. */
  container: unknown;
  readonly #kind: Kind;
  readonly #create: Factory;
  readonly #capacity: number;
  /** What the container should hold, in removal order. */
  readonly #model: unknown[] = [];

  constructor(kind: Kind, create: Factory, capacity: number) {
    this.#kind = kind;
    this.#create = create;
    this.#capacity = capacity;
  }

  judge(call: Call): Answer {
    const allowed = this.#allowed(call);
    try {
      const result = this.#make(call);
      this.#follow(call, result);
      return { passed: allowed.includes(result), allowed, outcome: { result } };
    } catch (thrown) {
      return { passed: false, allowed, outcome: { thrown } };
    }
  }

  /** Empties the container, so that state wrongly shared between instances fails only its own check. */
  tidy(): void {
    for (let left = this.#model.length; left > 0; left--) this.judge(REMOVE);
  }

  #allowed({ action }: Call): unknown[] {
    if (action === "isEmpty") return [this.#model.length === 0];
    if (action !== "add") return [this.#model[0]];
    // A capacity is a minimum: past it, a container may accept or refuse.
    return this.#model.length < this.#capacity ? [true] : [true, false];
  }

  #make({ action, item }: Call): unknown {
    this.container ??= this.#create(this.#capacity);
    const name = NAMES[this.#kind][action];
    const method = (this.container as Record<string, unknown> | undefined)?.[name];
    if (typeof method !== "function") throw noMethod(this.#kind, name, this.container);
    return Reflect.apply(method, this.container, action === "add" ? [item] : []);
  }

  #follow({ action, item }: Call, result: unknown): void {
    if (action === "remove") this.#model.shift();
    if (action !== "add" || result === false) return;
    if (this.#kind === "queue") this.#model.push(item);
    else this.#model.unshift(item);
  }
}

function noMethod(kind: Kind, name: string, container: unknown): TypeError {
  // An object's fields would say nothing of its methods, and there may be millions of them.
  const isObject = typeof container === "object" && container && !(container instanceof Promise);
  const returned = isObject ? "an object without it" : valueText(container);
  return new TypeError(
    `a ${kind} with no method ${name}: ${NAMES[kind].create}() returned ${returned}`,
  );
}

/** Runs a script up to its first wrong result, if it has one. */
export function findFailure(
  kind: Kind,
  create: Factory,
  { capacity, calls }: Script,
): Failure | undefined {
  const main = new Referee(kind, create, capacity);
  const other = new Referee(kind, create, capacity);
  try {
    for (let index = 0; index < calls.length; index++) {
      const call = calls[index]!;
      const answer = (call.onOther ? other : main).judge(call);
      if (!answer.passed) return { capacity, calls: calls.slice(0, index + 1), answer };
    }
    return undefined;
  } finally {
    main.tidy();
    other.tidy();
  }
}

export function answerText({ passed, allowed, outcome }: Answer): {
  expected: string;
  actual: string;
} {
  const expected = allowed.map(valueText).join(" or ");
  if ("thrown" in outcome) return { expected, actual: thrownText(outcome.thrown) };
  const actual = valueText(outcome.result);
  return { expected, actual: !passed && actual === expected ? `a copy of ${actual}` : actual };
}
