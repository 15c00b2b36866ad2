export type Kind = "queue" | "stack";

/** One call, in words that suit both kinds of container. */
export interface Call<Action = "add" | "remove" | "peek" | "isEmpty"> {
  readonly action: Action;
  readonly item: unknown;
  /** Whether it is made on a second container, which is created at its first call. */
  readonly onOther: boolean;
}

/** Calls to make on a new container. */
export interface Script {
  readonly capacity: number;
  readonly calls: readonly Call[];
}

/** What each kind calls things. */
export const NAMES = {
  queue: {
    create: "createQueue",
    add: "enqueue",
    remove: "dequeue",
    peek: "peek",
    isEmpty: "isEmpty",
  },
  stack: { create: "createStack", add: "push", remove: "pop", peek: "peek", isEmpty: "isEmpty" },
} as const;

export const REMOVE = call("remove");

export function call(action: Call["action"], item?: unknown, onOther = false): Call {
  return { action, item, onOther };
}

export function add(item: unknown): Call {
  return call("add", item);
}

export function isRead({ action }: Call<string>): boolean {
  return action === "peek" || action === "isEmpty";
}

/** Follows each call with both reads of the same container. */
export function withReads(calls: readonly Call[]): Call[] {
  const all: Call[] = [];
  for (const each of calls) {
    all.push(each, call("isEmpty", undefined, each.onOther), call("peek", undefined, each.onOther));
  }
  return all;
}

/** Makes the added items 1, 2, 3 and so on, so that none can pass for another. */
export function numbered<C extends Call<string>>(calls: readonly C[]): C[] {
  let count = 0;
  return calls.map((each) => (each.action === "add" ? { ...each, item: ++count } : each));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return new Array<undefined>(count).fill(undefined).map((_, index) => make(index));
}
