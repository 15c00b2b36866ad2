/** Which functions and methods were seen to call which. */
export class CallGraph {
  readonly #callees = new Map<string, Set<string>>();

  readonly add = (caller: string, callee: string): void => {
    this.#callees.set(caller, (this.#callees.get(caller) ?? new Set<string>()).add(callee));
  };

  /** Whether any of some definitions calls one of some others, itself or through any number more. */
  leadsTo(callers: Iterable<string>, targets: Iterable<string>): boolean {
    const reached = new Set([...callers].flatMap((name) => [...(this.#callees.get(name) ?? [])]));
    for (const each of reached) for (const next of this.#callees.get(each) ?? []) reached.add(next);
    return [...targets].some((name) => reached.has(name));
  }
}
