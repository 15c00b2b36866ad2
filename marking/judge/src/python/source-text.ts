// What can be told from the look of Python. None of it decides what runs.
import { linesOf, wordsIn } from "../model/text.js";
import type { Definition, Names } from "../suites/examples/interpreter.js";

const STRING = /("""|''')[^]*?\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|#.*`, "g");
const MAIN_GUARD = /^if __name__ *==.*\n([ \t].*\n|\n)*/gm;
const HEADER = /^((def|class) .*:|@.*|(import|from) .*|raise NotImplementedError.*|pass)$/;
const OPERATOR =
  /(?<=[\w)\]]) ?(\[|(\*\*|\/\/|<<|>>|[-+*/%@&|^<>])=?|!=)|(?<=[(,=] ?)[-~](?=\p{L})|\bin\b/gu;
const MOST_TEST_LINES = 12;

export function namesIn(step: string): Names {
  const code = step.replace(STRING_OR_COMMENT, (text) => (text.includes("{") ? text : '""'));
  const imported = /^(?:from\s+\S+\s+)?import\s+([^]*)/.exec(code)?.[1];
  if (imported !== undefined)
    return { sets: [], declares: imported.includes("*") ? ["*"] : wordsIn(imported), mentions: [] };

  const declared = /^(?:@.*\n)*(?:def|class)\s+([^\s(:]+)/.exec(code)?.[1];
  const [, targets = "", value = code] = /^([\p{L}\p{N}_, ]+)=(?!=)([^]*)/u.exec(code) ?? [];
  return { sets: wordsIn(targets), declares: declared ? [declared] : [], mentions: wordsIn(value) };
}

/** Whether a file of unit tests imports pytest, or has tests that only pytest would find. */
export function usesPytest(text: string): boolean {
  const code = text.replace(STRING_OR_COMMENT, '""');
  // Beside a class of unittest's, a function such as tester() is a helper.
  const plain = /^class .*\(.*Test/m.test(code) ? /^(async )?def test_/m : /^(async )?def test/m;
  return (
    plain.test(code) ||
    /^\s*(import .*|from )\bpytest\b|^class Test\w*(\((object)?\))?:/m.test(code)
  );
}

/** What some lines of a test try of the solution, which is the same for the tests that one fault fails. */
export function subjectOfTest(lines: string, definitions: readonly Definition[]): string {
  const code = lines.replace(STRING_OR_COMMENT, "_");
  const names = definitions.map(({ name }) => name.split(".").at(-1)!);
  const words = new Set(wordsIn(code));
  const named = names.filter((name) => words.has(name) || words.has(name.replace(/^__|__$/g, "")));
  // A special method is tried by its operator. Every test compares with ==, so that says nothing.
  const hasOperators = names.some((name) => /^__(?!init__)/.test(name));
  const operators = hasOperators ? code.match(OPERATOR) : undefined;
  return [...named, ...new Set(operators?.map((each) => each.trim()))].join(" ");
}

/** The names that some tests check as they are, and never pass to the solution's own code. */
export function triedIn(lines: readonly string[], own: readonly string[]): string[] {
  const wordsOf = lines.map((line) => wordsIn(line.replace(STRING_OR_COMMENT, "")));
  const passed = new Set(
    wordsOf.filter((words) => words.some((word) => own.includes(word))).flat(),
  );
  return [...new Set(wordsOf.flat())].filter((word) => !passed.has(word));
}

/** The first lines of a unit test, or only its name if it is not written out in its file. */
export function linesOfTest(
  text: string,
  { owner, name }: { owner: string; name: string },
): string[] {
  const lines = linesOf(text).filter((line) => line.trim() !== "");
  const from = lines.findIndex((line) => owner !== "" && line.startsWith(`class ${owner}`));
  const start = lines.findIndex((line, at) => at > from && line.includes(`def ${name}(`));
  if (start === -1) return [name];
  const indent = lines[start]!.search(/\S/);
  const end = lines.findIndex((line, at) => at > start && line.search(/\S/) <= indent);
  const own = lines.slice(start, end === -1 ? undefined : end);
  return own.slice(0, MOST_TEST_LINES).map((line) => line.slice(indent));
}

/** The imports in the strings of a file of varied cases. */
export function importsYieldedIn(text: string): string[] {
  return text.match(/(?<=["';] ?)(from [\w.]+ )?import [\w.*, ]+/g) ?? [];
}

/** Whether a file holds only headers, and lines that its starter holds too. */
export function isUnwritten(text: string, starter: string): boolean {
  const blank = new Set(codeLines(starter));
  return codeLines(text).every((line) => blank.has(line) || HEADER.test(line));
}

function codeLines(text: string): string[] {
  const code = `${linesOf(text).join("\n")}\n`.replace(STRING_OR_COMMENT, "");
  return linesOf(code.replace(MAIN_GUARD, ""))
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

/**
 * The packages through which a file imports the lab's modules, as `practica` in
 * `from practica.shapes import Circle`. An upload may have lost that folder.
 */
export function packagesIn(text: string, modules: readonly string[]): string[] {
  const imports = text.matchAll(/^\s*(?:from\s+([\w.]+)\s+import\s+(\w+)|import\s+([\w.]+))/gm);
  return [...imports].flatMap(([, from, name = "", plain]) => {
    const parts = (from ?? plain)!.split(".");
    if (modules.includes(parts.at(-1)!)) return parts.slice(0, -1);
    return modules.includes(name) ? parts : [];
  });
}

/** Whether a syntax error on this line may be none in a newer Python. */
export function mayBeNewerSyntax(line: string, error: string): boolean {
  const NEWER = /^\s*(match\b.*:\s*(#.*)?$|type\s+\w+.*=|(async\s+def|def|class)\s+\w+\s*\[)/;
  // Before 3.12, a quote inside the braces ended the f-string with a brace still open.
  const hasOpenBrace = [...line.matchAll(/\b[rR]?[fF][rR]?("[^"]*|'[^']*)/g)].some(
    ([, text = ""]) => text.split("{").length > text.split("}").length,
  );
  return error.includes("f-string") || hasOpenBrace || NEWER.test(line);
}
