import { InputError } from "../errors.js";
import type { Lab } from "../lab/lab.js";
import type { Location } from "../lab/locate.js";
import { ADT } from "./adt.js";
import { SOLITAIRE } from "./solitaire.js";

/** A built-in lab that is code, and has no folder to copy or verify. */
export interface CompiledLab extends Lab {
  /** Throws a `MachineError` that says what to install, if its toolchain is missing. */
  prepare(): void;
  /** The files to hand out, by name. */
  starter(): Map<string, Buffer | string>;
}

export const COMPILED = new Map([SOLITAIRE, ADT].map((lab) => [lab.name, lab]));

export function refuseCompiled(location: Location): Location {
  if (!location.isBuiltIn || !COMPILED.has(location.name)) return location;
  throw new InputError(`The ${location.name} lab is no folder, so it cannot be copied or verified`);
}
