import { COMPILED } from "../labs/compiled.js";
import { assemble } from "./assemble.js";
import { inLab } from "./error.js";
import { readLabFolder } from "./folder.js";
import type { Lab } from "./lab.js";
import { locateLab } from "./locate.js";

/** Opens a built-in lab or a folder. It is refused if its solution fails, or its toolchain is missing. */
export async function openLab(lab: string): Promise<Lab> {
  const { name, path, isBuiltIn } = locateLab(lab);
  const compiled = isBuiltIn ? COMPILED.get(name) : undefined;
  compiled?.prepare();
  return compiled ?? inLab(lab, () => assemble(readLabFolder(path, name)));
}
