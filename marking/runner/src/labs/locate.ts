import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError, LANGS, type Lang } from "@tapete/judge/model";
import { shipped } from "../shipped.js";

/** The folder, in a handout, that makes it a lab. Its dot keeps it out of the student's work. */
export const HANDOUT = ".tapete";
/** In that folder, all that a built-in lab's handout holds: its name, and any language. */
export const BUILT_IN_FILE = "built-in";

export interface Location {
  readonly name: string;
  readonly path: string;
  readonly isBuiltIn: boolean;
  /** The language in which a built-in lab was handed out. */
  readonly lang?: Lang | undefined;
}

/** Finds the lab that the user named. A built-in name wins over a folder's. */
export function locateLab(lab: string): Location {
  const names = readdirSync(shipped("labs")).sort();
  const builtIn = (wanted: string): Location | undefined => {
    const name = names.find((each) => each === wanted.toLowerCase());
    return name === undefined
      ? undefined
      : { name, path: shipped(`labs/${name}`), isBuiltIn: true };
  };
  const refusal = (name: string): InputError =>
    new InputError(`There is no lab ${name}: give ${names.join(", ")}, or a lab's folder`);

  const found = builtIn(lab);
  if (found) return found;
  if (!existsSync(lab) || !statSync(lab).isDirectory()) throw refusal(lab);

  const name = basename(resolve(lab));
  const inner = join(lab, HANDOUT);
  // A lecturer may have tried the starter out in the lab's own folder.
  if (!existsSync(inner) || existsSync(join(lab, "solution")))
    return { name, path: lab, isBuiltIn: false };
  if (!existsSync(join(inner, BUILT_IN_FILE))) return { name, path: inner, isBuiltIn: false };
  const [named = "", code] = readFileSync(join(inner, BUILT_IN_FILE), "utf8").trim().split(/\s+/);
  const original = builtIn(named);
  if (!original) throw refusal(named);
  return { ...original, lang: LANGS.find((lang) => lang === code) };
}
