// Reads a lab's examples, and tries them on its solution.
import { LabError } from "../../lab/error.js";
import type { LabFolder, TestFile } from "../../lab/folder.js";
import { partOf } from "../../lab/lab.js";
import { refuseUnknown } from "../../lab/settings.js";
import type { Interpreter, Runtime, Variety } from "../../languages/language.js";
import { wordsIn } from "../../text.js";
import {
  checksOf,
  isChecked,
  merged,
  type ExampleCheck,
  type FileChecks,
  type Script,
} from "./checks.js";
import type { Example } from "./doctest-file.js";
import { Key, solutionError } from "./key.js";
import type { AimedCheck } from "./retries.js";

/** The cases of a check are alike enough that these few show what it calls. */
const CASES_TRACED = 20;

export interface Plan {
  readonly runtime: Runtime;
  readonly key: Key;
  readonly checks: readonly AimedCheck[];
  /** Every definition that some example calls directly. */
  readonly called: readonly string[];
}

export async function planOf(folder: LabFolder): Promise<Plan> {
  const files = [...folder.tests, ...folder.hidden].map(checksOf);
  const examples = scriptsOf(files.flatMap(({ shared }) => shared)).flatMap(
    (script) => script.examples,
  );
  const texts = [
    ...examples.map(({ code }) => code),
    ...folder.varied.map(({ file }) => file.text),
  ];
  const runtime = await folder.language.study(folder, new Set(texts.flatMap(wordsIn)));
  const key = new Key(folder, runtime);

  if (folder.solution.length > 0)
    return key.onSolution((solution) => planOn(solution, files, folder, runtime, key));
  if (folder.varied[0])
    throw new LabError(
      folder.varied[0].file,
      undefined,
      "varied cases need a solution/ to answer them",
    );
  if (folder.printing) key.learnPrinting(examples, folder.printing);
  const checks = merged(files.flatMap(({ shared }) => shared));
  refuseUnknownNames(checks, folder, runtime);
  return {
    runtime,
    key,
    called: [],
    checks: checks.map((check) => ({ ...check, about: new Set() })),
  };
}

async function planOn(
  solution: Interpreter,
  files: readonly FileChecks[],
  folder: LabFolder,
  runtime: Runtime,
  key: Key,
): Promise<Plan> {
  const learning = writtenChecks(files, solution, key);
  const varying = folder.varied.map((tests) => varietiesOf(tests, runtime));
  // They run side by side. Which error is thrown must not depend on which of them ends first.
  await Promise.allSettled([learning, ...varying]);
  const all = await learning;
  for (const [at, tests] of folder.varied.entries())
    for (const variety of await varying[at]!)
      all.push(await variedCheck(tests, variety, (cases) => key.answered(solution, cases)));

  const unaimed = merged(all);
  refuseUnknownNames(unaimed, folder, runtime);
  for (const [part, names] of Object.entries(folder.settings.forbid)) {
    if (!solution.forbids)
      throw folder.settings.refusal(["forbid"], "only a Python lab can forbid a name");
    const outcome = await solution.forbids(part, names);
    if (outcome.status !== "passed")
      throw solutionError({ path: `${part}.forbidden` }, undefined, outcome);
  }

  await key.trace(
    solution,
    unaimed.flatMap(({ cases }) => spread(cases).map(({ script }) => script)),
  );
  const checks = unaimed.map((check): AimedCheck => {
    const about =
      folder.settings.about[check.id] ?? spread(check.cases).flatMap((each) => key.calledBy(each));
    const isCovered = (name: string): boolean =>
      about.includes(name) || about.includes(name.split(".")[0]!);
    return {
      ...check,
      about: new Set(runtime.definitions.map(({ name }) => name).filter(isCovered)),
    };
  });
  return { runtime, key, checks, called: key.called };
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

async function varietiesOf({ file }: TestFile, runtime: Runtime): Promise<Variety[]> {
  if (!runtime.vary) throw new LabError(file, undefined, "only a Python lab has varied cases");
  const varieties = await runtime.vary(file);
  if (varieties.length === 0) throw new LabError(file, 1, "it has no public function");
  return varieties;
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

function spread(cases: ExampleCheck["cases"]): ExampleCheck["cases"] {
  const stride = Math.ceil(cases.length / CASES_TRACED);
  return cases.filter(
    ({ script }, at) => !script.isVaried || at % stride === (cases.length - 1) % stride,
  );
}

function refuseUnknownNames(
  checks: readonly ExampleCheck[],
  { settings }: LabFolder,
  { definitions }: Runtime,
): void {
  const ids = checks.map(({ id }) => id);
  for (const part of Object.keys(settings.forbid)) {
    refuseUnknown(settings, ["forbid", part], part, "part", ids.map(partOf));
    if (ids.includes(`${part}.forbidden`))
      throw settings.refusal(
        ["forbid", part],
        `the tests have a check ${part}.forbidden already. Rename that one`,
      );
  }
  for (const [id, names] of Object.entries(settings.about)) {
    refuseUnknown(settings, ["about", id], id, "check", ids);
    const known = definitions.map(({ name }) => name);
    names.forEach((name, at) =>
      refuseUnknown(settings, ["about", id, at], name, "function, class or method", known),
    );
  }
}
