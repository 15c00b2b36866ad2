import type { Lang } from "../lang.js";
import { assemble, refuseIfSolutionFails } from "./assemble.js";
import { inLab } from "./error.js";
import { readLabFolder } from "./folder.js";
import type { Lab } from "./lab.js";
import { locateLab } from "./locate.js";
import { inLanguage } from "./translation.js";

/** Opens a built-in lab or a folder. It is refused if its solution fails, or its toolchain is missing. */
export async function openLab(lab: string, wanted?: Lang): Promise<Lab> {
  const { name, path, isBuiltIn, lang } = locateLab(lab);
  const assembled = await inLab(lab, () => assemble(readLabFolder(path, name)));
  // The built-in labs are verified before they ship.
  if (!isBuiltIn) await inLab(lab, () => refuseIfSolutionFails(assembled));
  return inLanguage(assembled, assembled.folder.settings, wanted ?? lang ?? assembled.lang);
}
