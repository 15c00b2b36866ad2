// The inputs of a lab's programs, and the checks that they make.
import { messageOf } from "@tapete/errors";
import { split } from "shlex";
import { LabError } from "../../lab/error.js";
import { fileOfPart, type LabFolder } from "../../lab/folder.js";
import { plainText } from "../../lab/plain-text.js";
import type { SuiteCheck } from "../../lab/suite.js";
import type { RunFiles } from "../../lab/test-files.js";
import type { Source } from "../../model/source.js";
import { linesOf, shortened } from "../../model/text.js";
import type { Varying } from "../examples/interpreter.js";

const LONGEST_TITLE = 70;

export interface Case {
  /** The program's file and its arguments, as they would be typed. */
  readonly command: string;
  readonly input: string;
  readonly args: readonly string[];
  /** Where it comes from, for the lecturer. */
  readonly file: Source;
  readonly line?: number;
  /** What the solution should print. */
  readonly output?: Source | undefined;
}

export interface RunCheck extends SuiteCheck {
  readonly cases: readonly Case[];
}

export function writtenChecks(folder: LabFolder): RunCheck[] {
  return folder.runs.map((files) => {
    const { part, name, isHidden, output } = files;
    const isTwin = (other: RunFiles): boolean =>
      !other.isHidden && other.part === part && other.name.toLowerCase() === name.toLowerCase();
    const input = files.input ? plainText(files.input) : "";
    const typedArgs = files.args ? plainText(files.args).trim() : "";
    const title = [typedArgs, linesOf(input.trim()).join(", ")].filter(Boolean).join(" < ");
    const command = `${fileOfPart(part, folder)!} ${typedArgs}`.trim();
    const args = files.args ? argsIn(files.args, typedArgs) : [];
    return {
      id: `${part}.${isHidden && folder.runs.some(isTwin) ? "hidden" : ""}${name}`,
      title: isHidden
        ? { kind: "hiddenExample" }
        : title
          ? { kind: "withInput", input: shortened(title, LONGEST_TITLE) }
          : command,
      isHidden,
      cases: [{ command, input, args, output, file: (files.input ?? files.args ?? output)! }],
    };
  });
}

/** Each has its different inputs, shortest first, so that the first to fail is the one to show. */
export async function variedChecks(
  { tests, varieties }: Varying,
  folder: LabFolder,
): Promise<RunCheck[]> {
  const { part, file } = tests;
  return (await varieties).map(({ name, title, line, cases }) => {
    const inputs = new Set(cases.map((lines) => lines.map(({ code }) => `${code}\n`).join("")));
    const command = fileOfPart(part, folder)!;
    return {
      id: `${part}.${name}`,
      title,
      isHidden: true,
      cases: [...inputs]
        .sort((a, b) => a.length - b.length)
        .map((input) => ({ command, input, args: [], file, line })),
    };
  });
}

function argsIn(file: Source, line: string): string[] {
  if (line.includes("\n")) throw new LabError(file, 2, "put all the arguments on one line");
  try {
    return split(line);
  } catch (error) {
    throw new LabError(
      file,
      1,
      `a shell could not split it: ${messageOf(error)}. Close its quotes`,
    );
  }
}
