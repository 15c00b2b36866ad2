// Says which examples of a file make each check: by their tags, by its headings, or one by one.
import { LabError } from "../../lab/error.js";
import type { TestFile } from "../../lab/test-files.js";
import { partOf, type Check } from "../../model/lab.js";
import { Source } from "../../model/source.js";
import { shortened } from "../../model/text.js";
import { piecesOf, type Example } from "./doctest-file.js";
import { sectionsOf } from "./headings.js";

const LONGEST_TITLE = 70;

/** Examples that run in order, on shared names. */
export interface Script {
  readonly examples: readonly Example[];
  readonly isHidden: boolean;
  /** Whether it came from a lecturer's generator, and has no expected output but the solution's. */
  readonly isVaried?: boolean;
}

/** A script, and those of its examples whose failure fails one check. */
export interface Case {
  readonly script: Script;
  readonly own: readonly Example[];
}

export interface ExampleCheck extends Pick<Check, "id" | "title"> {
  readonly cases: readonly Case[];
}

/** A docstring of the solution, whose examples are one check. */
export interface Docstring {
  readonly id: string;
  /** Of its file. */
  readonly path: string;
  readonly line: number;
  readonly text: string;
}

export interface FileChecks {
  /** Its file's name, or its docstring's id. */
  readonly name: string;
  readonly part: string;
  readonly isHidden: boolean;
  /** The whole file is one script, as doctest runs it. */
  readonly shared: readonly ExampleCheck[];
  /** Under headings, each paragraph can be a script of its own. */
  readonly apart?: readonly ExampleCheck[];
}

export function checksOf(tests: TestFile): FileChecks {
  const { part, file, isHidden } = tests;
  return { name: file.name, part, isHidden, ...waysToRun(tests) };
}

export function checksOfDocstring({ id, path, line, text }: Docstring): FileChecks[] {
  const pieces = piecesOf(new Source(path, "\n".repeat(line - 1) + text));
  const own = pieces.flatMap((piece) => (piece.kind === "example" ? piece.example : []));
  const shown = own.find(isChecked) ?? own[0];
  if (!shown) return [];
  const check = {
    id,
    title: titleFor(shown),
    cases: [{ script: { examples: own, isHidden: false }, own }],
  };
  return [{ name: id, part: partOf(id), isHidden: false, shared: [check] }];
}

/** The same checks, whose scripts start with some lines of ours. */
export function withPrelude(checks: FileChecks, lines: readonly string[]): FileChecks {
  const scripts = new Map<Script, Script>();
  function startedOf(script: Script): Script {
    const blank = {
      file: script.examples[0]!.file,
      line: 0,
      want: "",
      directives: new Set<string>(),
      tags: [],
    };
    const examples = (): Example[] => [
      ...lines.map((code) => ({ ...blank, code })),
      ...script.examples,
    ];
    if (!scripts.has(script)) scripts.set(script, { ...script, examples: examples() });
    return scripts.get(script)!;
  }
  const started = (check: ExampleCheck): ExampleCheck => ({
    ...check,
    cases: check.cases.map(({ script, own }) => ({ script: startedOf(script), own })),
  });
  return {
    ...checks,
    shared: checks.shared.map(started),
    ...(checks.apart && { apart: checks.apart.map(started) }),
  };
}

function titleFor({ code }: Example): string {
  return shortened(code.replace(/\s+/g, " "), LONGEST_TITLE);
}

function waysToRun(tests: TestFile): Pick<FileChecks, "shared" | "apart"> {
  const { part, file, isHidden } = tests;
  const { preamble, sections } = sectionsOf(tests);
  const examples = [...preamble, ...sections.flatMap(({ paragraphs }) => paragraphs.flat())];
  const script = { examples, isHidden };
  const whole = (id: string, title: Check["title"], own: Example[]): ExampleCheck => ({
    id,
    title,
    cases: [{ script, own }],
  });
  const titleOf = (example: Example): Check["title"] =>
    isHidden ? { kind: "hiddenExample" } : titleFor(example);

  const tags = [...new Set(examples.flatMap((example) => example.tags))];
  if (tags.length > 0) {
    const shared = tags.map((tag) => {
      const own = examples.filter((example) => example.tags.includes(tag));
      return whole(`${part}.${tag}`, titleOf(own[0]!), own);
    });
    return { shared };
  }

  if (sections.length > 0) {
    const shared = sections.map(({ id, title, paragraphs }, at) =>
      whole(id, title, [...(at === 0 ? preamble : []), ...paragraphs.flat()]),
    );
    const apart = sections.map(({ id, title, paragraphs }) => {
      const scripts = paragraphs.map((each) => ({ examples: [...preamble, ...each], isHidden }));
      return { id, title, cases: scripts.map((each) => ({ script: each, own: each.examples })) };
    });
    return { shared, apart };
  }

  const checked = examples.flatMap((example, at) => (isChecked(example) ? at : []));
  if (checked.length === 0)
    throw new LabError(
      file,
      1,
      "it checks nothing. Write a line after >>>, and its result below it",
    );
  const shared = checked.map((at, index) => {
    const own = examples.slice(
      (checked[index - 1] ?? -1) + 1,
      at === checked.at(-1) ? undefined : at + 1,
    );
    return whole(`${part}.${isHidden ? "hidden" : ""}${index + 1}`, titleOf(examples[at]!), own);
  });
  return { shared };
}

export function isChecked({ code, want }: Example): boolean {
  return want !== "" || /^assert\b/.test(code);
}

/** The same id in two places is one check, under its first title. */
export function merged(checks: readonly ExampleCheck[]): ExampleCheck[] {
  const byId = new Map<string, ExampleCheck>();
  for (const check of checks) {
    const earlier = byId.get(check.id);
    byId.set(check.id, earlier ? { ...earlier, cases: [...earlier.cases, ...check.cases] } : check);
  }
  return [...byId.values()];
}
