import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "@tapete/judge/model";
import { shellWord } from "../../disk/shell-word.js";
import { isSystemError, reasonOf } from "../../disk/system-errors.js";
import { shipped } from "../../shipped.js";
import type { BuiltIn } from "./load.js";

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

/** The same, for a file that must be JavaScript or TypeScript. */
export function locateModule(path: string, builtIn: BuiltIn): string {
  const real = locate(path, `${[...builtIn.keys()].join(", ")} or a path`);
  if (!isPascal(path) && !/\.py$/i.test(path)) return real;
  const asksForIt = (lab: string): boolean =>
    existsSync(shipped(`labs/${lab}/solution/${basename(path)}`));
  const lab = isPascal(path)
    ? "solitaire"
    : (readdirSync(shipped("labs")).find(asksForIt) ?? "LAB");
  throw new InputError(
    `it is not JavaScript or TypeScript. Try: tapete lab check ${lab} ${shellWord(path)}`,
  );
}
