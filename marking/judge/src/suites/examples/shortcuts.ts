import { isChecked } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Prompt } from "./interpreter.js";

/**
 * The earlier examples that one seems to need: first without those that show a value, which seldom
 * change anything, and then with them. Only a run can confirm either.
 */
export function shortcutsTo(
  example: Example,
  earlier: readonly Example[],
  prompt: Prompt,
): [bare: Example[], full: Example[]] {
  const names = new Map([...earlier, example].map((each) => [each, prompt.namesIn(each.code)]));
  const variables = new Set([...names.values()].flatMap(({ sets }) => sets));

  function neededOf(candidates: readonly Example[]): Example[] {
    const needed = new Set(names.get(example)!.mentions);
    const kept: Example[] = [];
    for (const each of candidates.toReversed()) {
      const { sets, declares, mentions } = names.get(each)!;
      const changed = declares.length > 0 ? [] : mentions.filter((name) => variables.has(name));
      const touched = [...sets, ...declares, ...changed];
      if (!touched.some((name) => name === "*" || needed.has(name))) continue;
      kept.unshift(each);
      for (const name of sets) needed.delete(name);
      for (const name of mentions) needed.add(name);
    }
    return kept;
  }

  return [neededOf(earlier.filter((each) => !isChecked(each))), neededOf(earlier)];
}
