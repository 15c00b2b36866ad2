import type { Lab } from "@tapete/judge/model";
import { reweighted } from "@tapete/judge/score";
import { parseFile } from "../disk/small-file.js";

/** The lab with the weights of a file, if there is one. */
export function weighted<L extends Lab>(lab: L, path: string | undefined): L {
  return path === undefined ? lab : parseFile(path, (json) => reweighted(lab, json));
}
