import { innerPath, partNamedBy, type LabFolder } from "../lab/folder.js";
import { nameInPart, partOf } from "../model/lab.js";
import { Source } from "../model/source.js";
import { linesOf, wordsIn } from "../model/text.js";
import type { Docstring } from "../suites/examples/checks.js";
import { examplesIn, type Written } from "../suites/examples/plan.js";
import { inEnglish } from "../words/english.js";
import type { Reader } from "./host.js";
import type { PythonLab } from "./lab.js";
import { moduleOf, sent } from "./protocol.js";
import { triedIn, usesPytest } from "./source-text.js";

/** What the lab's tests are known to use. */
export interface Uses {
  readonly written: Written;
  /** The definitions that an example calls directly. */
  readonly called: readonly string[];
  readonly docstrings: readonly Docstring[];
  /** The files of examples that rely on imports of ours. */
  readonly imports: Readonly<Record<string, unknown>>;
}

/** A starter made from the solution, with only what the tests use. */
export async function starterOf(lab: PythonLab, uses: Uses, read: Reader): Promise<Source[]> {
  const { solution } = lab.folder;
  if (solution.length === 0) return [];
  const request = {
    kind: "starter",
    sources: solution.map(sent),
    used: namesUsed(lab, uses),
    tried: namesTried(lab, uses),
  };
  const texts = await read<string[]>(request);
  return solution.map((file, at) => {
    const path = innerPath(file);
    const text = lab.programs.includes(path)
      ? `${texts[at]!}\n# ${inEnglish({ kind: "starterProgram" })}\n`.trimStart()
      : texts[at]! + footerOf(selfTest(path, lab.folder, uses));
    return new Source(`starter/${path}`, text);
  });
}

function namesUsed(
  { folder, definitions }: PythonLab,
  { written, called, docstrings }: Uses,
): string[] {
  const isInput = (part: string): boolean => folder.runs.some((run) => run.part === part);
  const texts = [
    ...examplesIn(written.files).flatMap(({ code, exception = "" }) => [
      code,
      exception.split(":")[0]!,
    ]),
    ...folder.varied.flatMap(({ part, file }) => (isInput(part) ? [] : file.text)),
    ...docstrings.map(({ id }) => nameInPart(id)),
    // A unit test's own variable may have the name of one of the solution's, which holds the answer.
    ...folder.units.flatMap(
      ({ file }) => file.text.match(/\.\w+|\b[A-Z_\d]+\b|\bimport (\([^)]*\)|.*)/g) ?? [],
    ),
  ];
  // Nothing says which special methods a unit test calls.
  const byUnits = (folder.units.length > 0 ? [...definitions.values()].flat() : [])
    .map(({ name }) => name)
    .filter((name) => name.endsWith("__") || written.words.has(name.split(".").at(-1)!));
  return [...new Set([...texts.flatMap(wordsIn), ...called, ...byUnits])];
}

function namesTried({ folder, definitions }: PythonLab, { written }: Uses): string[] {
  const own = [...definitions.values()].flat().map(({ name }) => name.split(".").at(-1)!);
  const lines = [
    ...examplesIn(written.files).map(({ code, want }) => (want ? `assert ${code}` : code)),
    ...folder.units.flatMap(({ file }) => linesOf(file.text)),
  ].filter((line) => !/^\s*(from|import) /.test(line));
  const checks = lines.filter((line) => /assert|\bre\.|\.(\w*match|search|find\w+)\(/.test(line));
  const checked = new Set(checks.flatMap(wordsIn));
  return triedIn(lines, own).filter((name) => checked.has(name));
}

/** The lines that run a module's tests, when a student presses F5 on it. */
function selfTest(
  path: string,
  { tests, units }: LabFolder,
  { docstrings, imports }: Uses,
): string[] {
  const part = partNamedBy(path);
  const passed = `print("${inEnglish({ kind: "starterPassed" })}")`;
  if (docstrings.some(({ id }) => partOf(id) === part))
    return [
      "import doctest",
      "",
      "if not doctest.testmod(optionflags=doctest.FAIL_FAST).failed:",
      `    ${passed}`,
    ];

  const all = [...tests, ...units].filter(({ isHidden }) => !isHidden);
  const own = all.filter((each) => each.part === part);
  const naming = all.filter(({ file }) => file.text.includes(part) || file.name in imports);
  const files = (own.length > 0 ? own : naming).map(({ file }) => file);
  const up = Array.from(path.matchAll(/\//g), () => "..").join("/");
  const toTop = [
    "import os, sys",
    `os.chdir(os.path.join(os.path.dirname(__file__), "${up}"))`,
    "sys.path.insert(0, os.getcwd())",
  ];
  const start = up === "" ? [] : toTop;

  const examples = files.filter(({ name }) => !name.endsWith(".py")).map(({ name }) => name);
  if (examples.length > 0) {
    const names = examples.some((name) => name in imports) ? "globs=globals(), " : "";
    const place = up === "" ? "" : "module_relative=False, ";
    return [
      ...start,
      "import doctest",
      "",
      `for tests in [${examples.map((name) => JSON.stringify(name)).join(", ")}]:`,
      `    if doctest.testfile(tests, ${place}${names}encoding="utf-8", optionflags=doctest.FAIL_FAST).failed:`,
      "        break",
      "else:",
      `    ${passed}`,
    ];
  }
  // A test that reads the student's source, or runs it as a program, would meet these lines too.
  const [file] = files;
  if (!file || new RegExp(`${part}\\.py|getsource|runpy|subprocess`).test(file.text)) return [];
  return usesPytest(file.text)
    ? [...start, "import pytest", "", `pytest.main(["-x", ${JSON.stringify(file.name)}])`]
    : [
        ...start,
        "import unittest",
        "",
        `unittest.main(${JSON.stringify(moduleOf(file.name))}, buffer=True, failfast=True, exit=False)`,
      ];
}

function footerOf(lines: readonly string[]): string {
  const body = lines.map((line) => `    ${line}`.trimEnd()).join("\n");
  return lines.length > 0 ? `\n\nif __name__ == "__main__":\n${body}\n` : "";
}
