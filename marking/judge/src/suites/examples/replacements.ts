// Which of the work's definitions a retry may replace with the lab's.
import type { CallGraph } from "./call-graph.js";
import type { Definition, StandIns } from "./interpreter.js";

/** Some definitions. A class comes with each of its methods. */
export type About = ReadonlySet<string>;

/** A check of many things says nothing against them while a check of one of them fails too. */
export function narrowest(all: readonly About[]): About[] {
  return all.filter((about) => !all.some((other) => isNarrower(other, about)));
}

export function isNarrower(about: About, than: About): boolean {
  return about.size < than.size && [...about].every((name) => than.has(name));
}

/**
 * Whether to replace a definition would spare what a check is about. That is so if the work's calls
 * it, unless the lab's does too and it does not call back.
 */
export function hidesSubject(
  name: string,
  about: About,
  work: CallGraph,
  solution: CallGraph,
): boolean {
  return [...about].some(
    (subject) =>
      work.leadsTo([name], [subject]) &&
      (work.leadsTo([subject], [name]) || !solution.leadsTo([name], [subject])),
  );
}

/**
 * Whole classes are surest to work. Single methods keep the student's own helpers. And those that
 * use the solution's private fields may do more harm than good.
 */
export function choicesOf(
  names: readonly string[],
  kept: readonly string[],
  definitions: readonly Definition[],
): StandIns[] {
  const classOf = (name: string): string => name.split(".")[0]!;
  if (names.length === 0) return [];
  const keptClasses = new Set(kept.map(classOf));
  const methods = definitions.filter(({ name }) => name.includes("."));
  const isKeptClass = (name: string): boolean => keptClasses.has(classOf(name));
  const isClass = (name: string): boolean => methods.some((each) => classOf(each.name) === name);
  const isPublic = (name: string): boolean =>
    !methods.some((each) => each.name === name && each.usesPrivate);

  const members = names.filter((name) => !isClass(name));
  const whole = [
    ...members.filter(isKeptClass),
    ...names.filter((name) => !isKeptClass(name)).map(classOf),
  ];
  const choices = [whole, members, whole.filter(isPublic)].map((choice) =>
    [...new Set(choice)].sort(),
  );
  const distinct = new Map(choices.map((choice) => [choice.join(), choice]));
  return [...distinct.values()]
    .filter(({ length }) => length > 0)
    .map((replaced) => ({ replaced, kept }));
}
