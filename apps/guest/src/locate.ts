import { realpathSync, statSync } from "node:fs";
import { InputError } from "@tapete/errors";
import { shellWord } from "@tapete/errors/shell-word";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { BUILT_IN_NAMES } from "./built-in.js";

export const MODULE_EXTENSION = /\.[cm]?[jt]s$/i;

export function isPascal(path: string): boolean {
  return /\.(pas|pp)$/i.test(path);
}

/** The real path of a user's file. The message of its `InputError` follows the file's name. */
export function locate(path: string, wanted = "a path"): string {
  try {
    const file = statSync(path, { throwIfNoEntry: false });
    if (file?.isFile()) return realpathSync(path);
    throw new InputError(
      file?.isDirectory() ? "it is a folder. Give a file" : `there is no such file. Give ${wanted}`,
    );
  } catch (error) {
    throw isSystemError(error) ? new InputError(reasonOf(error)) : error;
  }
}

/** The same, for a file that must be JavaScript or TypeScript. For any other, it suggests `lab`. */
export function locateModule(path: string, lab = "LAB"): string {
  const real = locate(path, `${BUILT_IN_NAMES} or a path`);
  if (!isPascal(path) && !/\.py$/i.test(path)) return real;
  throw new InputError(
    `it is not JavaScript or TypeScript. Try: tapete lab check ${lab} ${shellWord(path)}`,
  );
}
