import type { Source } from "../model/source.js";
import { partNamedBy, type LabFolder } from "./folder.js";

export interface Statements {
  /** Those of the whole lab. */
  readonly whole: readonly Source[];
  readonly byPart: ReadonlyMap<string, Source>;
}

/** The Markdown files of given/. One that has a part's name is that part's. This runs nothing. */
export function statementsOf({
  given,
  files,
  tests,
  hidden,
  units,
  runs,
  settings,
}: LabFolder): Statements {
  // A handout has no test of a part that is all hidden, but still has its file.
  const parts = [
    ...[...tests, ...hidden, ...units, ...runs].map(({ part }) => part),
    ...files.map(partNamedBy),
    ...settings.by_hand,
  ];
  const whole: Source[] = [];
  const byPart = new Map<string, Source>();
  for (const file of given.filter(({ name }) => /\.(md|markdown)$/i.test(name))) {
    const part = parts.find((each) => each.toLowerCase() === partNamedBy(file.name).toLowerCase());
    if (part === undefined || byPart.has(part)) whole.push(file);
    else byPart.set(part, file);
  }
  return { whole, byPart };
}
