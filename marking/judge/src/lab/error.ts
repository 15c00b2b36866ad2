import { InputError } from "@tapete/errors";
import type { Outcome } from "../model/outcome/outcome.js";
import { inEnglish } from "../words/english.js";

/** Something in a lab's folder cannot be used. Its lecturer is told the file and the line. */
export class LabError extends InputError {
  constructor(file: { readonly path: string }, line: number | undefined, problem: string) {
    super(located(file, line, problem));
  }
}

export function located(
  file: { readonly path: string },
  line: number | undefined,
  problem: string,
): string {
  return `${file.path}${line === undefined ? "" : `, line ${line}`}: ${problem}`;
}

export function missingPackage(name: string): string {
  return `it needs the package ${name}, which is not installed. Install it, as with: python -m pip install ${name}`;
}

/** The solution or a test imports a module that is not there. */
export class AbsentImportError extends LabError {
  constructor(
    readonly file: { readonly path: string },
    readonly line: number | undefined,
    readonly module: string,
  ) {
    super(file, line, missingPackage(module));
  }
}

/** The lab is well formed, but its own solution does not pass it. */
export class SolutionError extends LabError {}

/** Names the lab in whatever `work` refuses of it. */
export async function inLab<T>(lab: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof LabError) error.message = `Cannot use the lab ${lab}: ${error.message}`;
    throw error;
  }
}

export function solutionError(
  file: { path: string },
  line: number | undefined,
  outcome: Outcome,
): LabError {
  if (outcome.status === "review" && outcome.doubt.kind === "absentImport")
    return new AbsentImportError(file, line, outcome.doubt.name.split(".")[0]!);
  if (outcome.status !== "failed")
    return new SolutionError(
      file,
      line,
      `the solution cannot be judged: ${outcome.status === "review" ? inEnglish(outcome.doubt) : ""}`,
    );
  const { steps, expected, cause, place } = outcome.fault;
  const on = steps.length > 0 ? ` on ${steps.map(inEnglish).join("; ")}` : "";
  const where = place ? ` (${place.file}, line ${place.line})` : "";
  const problem = `the solution fails${on}. Expected: ${inEnglish(expected)}. Got: ${inEnglish(cause)}${where}`;
  // An error is one line.
  return new SolutionError(file, line, problem.replaceAll("\n", "\\n"));
}

export function refuseIf(isWrong: boolean, file: { path: string }, problem: string): void {
  if (isWrong) throw new LabError(file, undefined, problem);
}
