import { isChecked } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Names, Prompt } from "./interpreter.js";

/** `bare` leaves out the examples that show a value, which seldom change anything. */
export type Reach = "bare" | "full";

interface Line extends Names {
  readonly example: Example;
  /** The names that it may change. */
  readonly touched: readonly string[];
}

/** The earlier examples of a script that each one seems to need. Only a run can confirm them. */
export class Shortcuts {
  readonly variables: ReadonlySet<string>;
  readonly #lines: readonly Line[];

  constructor(
    private readonly examples: readonly Example[],
    prompt: Prompt,
  ) {
    const names = examples.map((example) => ({ example, ...prompt.namesIn(example.code) }));
    this.variables = new Set(names.flatMap(({ sets }) => sets));
    this.#lines = names.map((line) => {
      const { sets, declares, mentions } = line;
      const changed =
        declares.length > 0 ? [] : mentions.filter((name) => this.variables.has(name));
      return { ...line, touched: [...sets, ...declares, ...changed] };
    });
  }

  to(example: Example, reach: Reach): Example[] {
    const end = this.examples.indexOf(example);
    const needed = new Set(["*", ...this.#lines[end]!.mentions]);
    const kept: Example[] = [];
    for (let at = end - 1; at >= 0; at--) {
      const { example: each, touched, sets, mentions } = this.#lines[at]!;
      if (!touched.some((name) => needed.has(name))) continue;
      if (reach === "bare" && isChecked(each)) continue;
      kept.push(each);
      for (const name of sets) needed.delete(name);
      for (const name of mentions) needed.add(name);
    }
    return kept.reverse();
  }
}
