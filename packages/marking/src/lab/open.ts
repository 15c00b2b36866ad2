import { InputError } from "../errors.js";
import { ADT } from "../labs/adt.js";
import type { Lab } from "./lab.js";
import { GEOMETRY, MEMORY } from "../labs/python-labs.js";
import { SOLITAIRE } from "../labs/solitaire.js";

export const LABS: readonly Lab[] = [SOLITAIRE, MEMORY, GEOMETRY, ADT];

export function labNamed(name: string): Lab {
  const lab = LABS.find((each) => each.name === name.toLowerCase());
  if (lab) return lab;
  throw new InputError(`There is no lab ${name}: give ${LABS.map((each) => each.name).join(", ")}`);
}
