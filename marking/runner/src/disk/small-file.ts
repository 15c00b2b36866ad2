import { readFileSync, statSync } from "node:fs";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { decode } from "@tapete/guest";
import { InputError } from "@tapete/judge/model";

const LARGEST_MIB = 32;

/** Reads a lecturer's file with `parse`, and names the file in any `InputError`. */
export function parseFile<T>(path: string, parse: (text: string) => T): T {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError("it is not a file");
    if (stats.size > LARGEST_MIB * 2 ** 20)
      throw new InputError(`it is over the limit of ${LARGEST_MIB} MiB`);
    return parse(decode(readFileSync(path)));
  } catch (error) {
    if (!(error instanceof InputError) && !isSystemError(error)) throw error;
    throw new InputError(`Cannot use ${path}: ${reasonOf(error)}`);
  }
}
