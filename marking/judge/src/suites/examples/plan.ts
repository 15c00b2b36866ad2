// Reads a lab's examples, and tries them on its solution.
import { LabError } from "../../lab/error.js";
import type { LabFolder } from "../../lab/folder.js";
import { refuseUnknown } from "../../lab/settings.js";
import type { TestFile } from "../../lab/test-files.js";
import { wordsIn } from "../../model/text.js";
import {
  checksOf,
  checksOfDocstring,
  isChecked,
  merged,
  type Docstring,
  type ExampleCheck,
  type FileChecks,
  type Script,
} from "./checks.js";
import type { Example } from "./doctest-file.js";
import { nearHeadingsIn } from "./headings.js";
import type { Interpreter, Prompt, Variety, Varying } from "./interpreter.js";
import { Key } from "./key.js";
import type { AimedCheck } from "./retries.js";

/** The cases of a check are alike enough that these few show what it calls. */
const CASES_TRACED = 20;

/** A lab's examples as they are written. Nothing has been run. */
export interface Written {
  readonly folder: LabFolder;
  readonly files: readonly FileChecks[];
  /** Each word of the examples, the unit tests and the generators of varied cases. */
  readonly words: ReadonlySet<string>;
  /** Sentences for the lecturer, each about a line that may not be meant as it is read. */
  readonly doubts: readonly string[];
}

export interface Plan {
  readonly key: Key;
  readonly checks: readonly AimedCheck[];
}

export function readExamples(folder: LabFolder, docstrings: readonly Docstring[] = []): Written {
  const files = [
    ...docstrings.flatMap(checksOfDocstring),
    ...[...folder.tests, ...folder.hidden].map(checksOf),
  ];
  const texts = [
    ...examplesIn(files).map(({ code }) => code),
    ...[...folder.varied, ...folder.units].map(({ file }) => file.text),
  ];
  const doubts = [...folder.tests, ...folder.hidden].flatMap(nearHeadingsIn);
  return { folder, files, words: new Set(texts.flatMap(wordsIn)), doubts };
}

export async function planOf(
  written: Written,
  prompt: Prompt,
  varying: readonly Varying[],
): Promise<Plan> {
  const { folder, files } = written;
  const key = new Key(folder, prompt);
  if (folder.solution.length > 0)
    return key.onSolution((solution) => planOn(solution, written, varying, key));

  if (folder.varied[0])
    throw new LabError(
      folder.varied[0].file,
      undefined,
      "varied cases need a solution/ to answer them",
    );
  const checks = merged(files.flatMap(({ shared }) => shared));
  refuseUnknownNames(checks, folder, prompt);
  key.heedExact(checks);
  return { key, checks: checks.map((check) => ({ ...check, about: new Set() })) };
}

async function planOn(
  solution: Interpreter,
  { folder, files }: Written,
  varying: readonly Varying[],
  key: Key,
): Promise<Plan> {
  const { definitions } = key.prompt;
  key.heedExact(files.flatMap(({ shared, apart = [] }) => [...shared, ...apart]));
  const learning = writtenChecks(files, solution, key);
  // They run side by side. Which error is thrown must not depend on which of them ends first.
  await Promise.allSettled([learning, ...varying.map(({ varieties }) => varieties)]);
  const all = await learning;
  for (const { tests, varieties } of varying)
    for (const variety of await varieties)
      all.push(await variedCheck(tests, variety, (cases) => key.answered(solution, cases)));

  const unaimed = merged(all);
  refuseUnknownNames(unaimed, folder, key.prompt);
  key.heedExact(unaimed);
  if (definitions.length === 0 || unaimed.length === 0)
    return { key, checks: unaimed.map((check) => ({ ...check, about: new Set() })) };

  await key.traces.learn(
    solution,
    unaimed.flatMap(({ cases }) => spread(cases).map(({ script }) => script)),
    (example) => key.limitOf(example),
  );
  const sets = new Map<string, ReadonlySet<string>>();
  const checks = unaimed.map((check): AimedCheck => {
    const about =
      folder.settings.about[check.id] ??
      spread(check.cases).flatMap((each) => key.traces.calledBy(each));
    const isCovered = (name: string): boolean =>
      about.includes(name) || about.includes(name.split(".")[0]!);
    const names = definitions.map(({ name }) => name).filter(isCovered);
    if (!sets.has(names.join())) sets.set(names.join(), new Set(names));
    return { ...check, about: sets.get(names.join())! };
  });
  return { key, checks };
}

/** A file's checks run apart if the solution passes them so, and otherwise share one script. */
async function writtenChecks(
  files: readonly FileChecks[],
  solution: Interpreter,
  key: Key,
): Promise<ExampleCheck[]> {
  const checks: ExampleCheck[] = [];
  for (const { shared, apart } of files) {
    const worksApart = apart && !(await key.learn(solution, scriptsOf(apart)));
    const error = worksApart ? undefined : await key.learn(solution, scriptsOf(shared));
    if (error) throw error;
    checks.push(...(worksApart ? apart : shared));
  }
  return checks;
}

/** Its different cases, shortest first, so that the first to fail is the one to show. */
async function variedCheck(
  { part, file }: TestFile,
  { name, title, line, cases }: Variety,
  answered: (cases: Example[][]) => Promise<Example[][]>,
): Promise<ExampleCheck> {
  const textOf = (steps: Variety["cases"][number]): string =>
    steps.map(({ code }) => code).join("\n");
  const distinct = [...new Map(cases.map((steps) => [textOf(steps), steps]))]
    .filter(([, steps]) => steps.length > 0)
    .sort(([a], [b]) => a.length - b.length);
  const unanswered = distinct.map(([, steps]) =>
    steps.map((step) => ({ ...step, file, want: "", directives: new Set<string>(), tags: [] })),
  );
  const scripts = (await answered(unanswered)).map((examples): Script => ({
    examples,
    isHidden: true,
    isVaried: true,
  }));
  if (!scripts.some(({ examples }) => examples.some(isChecked)))
    throw new LabError(file, line, `${name} checks nothing: no line that it yields shows a value`);
  const id = `${part}.${name}`;
  return {
    id,
    title: title.replace(/\s+/g, " "),
    cases: scripts.map((script) => ({ script, own: script.examples })),
  };
}

function scriptsOf(checks: readonly ExampleCheck[]): Script[] {
  return [...new Set(checks.flatMap(({ cases }) => cases.map(({ script }) => script)))];
}

export function examplesIn(files: readonly FileChecks[]): Example[] {
  return scriptsOf(files.flatMap(({ shared }) => shared)).flatMap(({ examples }) => examples);
}

function spread(cases: ExampleCheck["cases"]): ExampleCheck["cases"] {
  const stride = Math.ceil(cases.length / CASES_TRACED);
  return cases.filter(
    ({ script }, at) => !script.isVaried || at % stride === (cases.length - 1) % stride,
  );
}

function refuseUnknownNames(
  checks: readonly ExampleCheck[],
  { settings }: LabFolder,
  { definitions }: Prompt,
): void {
  const ids = checks.map(({ id }) => id);
  for (const [id, names] of Object.entries(settings.about)) {
    refuseUnknown(settings, ["about", id], id, "check", ids);
    const known = definitions.map(({ name }) => name);
    names.forEach((name, at) =>
      refuseUnknown(settings, ["about", id, at], name, "function, class or method", known),
    );
  }
}
