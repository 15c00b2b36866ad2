import { InputError } from "../errors.js";

/** Something in a lab's folder cannot be used. Its lecturer is told the file and the line. */
export class LabError extends InputError {
  constructor(file: { readonly path: string }, line: number | undefined, problem: string) {
    super(`${file.path}${line === undefined ? "" : `, line ${line}`}: ${problem}`);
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
