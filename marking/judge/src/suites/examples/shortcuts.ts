import { isChecked } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Names, Prompt } from "./interpreter.js";

/** `bare` leaves out the examples that show a value, which seldom change anything. */
export type Reach = "bare" | "full";

/** The earlier examples of a script that each one seems to need. Only a run can confirm them. */
export class Shortcuts {
  readonly #names: readonly Names[];
  readonly #places: ReadonlyMap<Example, number>;
  /** For each name, the places of the examples that may change it, in order. */
  readonly #touching = { bare: new Map<string, number[]>(), full: new Map<string, number[]>() };

  constructor(
    private readonly examples: readonly Example[],
    prompt: Prompt,
  ) {
    this.#names = examples.map(({ code }) => prompt.namesIn(code));
    this.#places = new Map(examples.map((example, at) => [example, at]));
    const variables = new Set(this.#names.flatMap(({ sets }) => sets));
    this.#names.forEach(({ sets, declares, mentions }, at) => {
      const changed = declares.length > 0 ? [] : mentions.filter((name) => variables.has(name));
      const { bare, full } = this.#touching;
      for (const index of isChecked(examples[at]!) ? [full] : [bare, full]) {
        for (const name of [...sets, ...declares, ...changed]) {
          if (!index.has(name)) index.set(name, []);
          index.get(name)!.push(at);
        }
      }
    });
  }

  to(example: Example, reach: Reach): Example[] {
    let at = this.#places.get(example)!;
    const needed = new Set(["*", ...this.#names[at]!.mentions]);
    const kept: Example[] = [];
    for (;;) {
      const places = [...needed].map((name) => lastBefore(at, this.#touching[reach].get(name)));
      at = Math.max(...places);
      if (at === -1) return kept.reverse();
      kept.push(this.examples[at]!);
      for (const name of this.#names[at]!.sets) needed.delete(name);
      for (const name of this.#names[at]!.mentions) needed.add(name);
    }
  }
}

/** The greatest of some ascending places that is less than `end`, or -1. */
function lastBefore(end: number, places: readonly number[] = []): number {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (places[middle]! < end) low = middle + 1;
    else high = middle;
  }
  return places[low - 1] ?? -1;
}
