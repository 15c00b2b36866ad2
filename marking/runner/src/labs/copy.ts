import { inLab, innerPath } from "@tapete/judge/lab";
import { filesUnder, writeNew } from "./files.js";
import { locateLab } from "./locate.js";

/** Copies a whole lab, its solution and hidden tests too, and returns the paths. */
export function copyLab(lab: string, target: string): Promise<string[]> {
  return inLab(lab, () => {
    const { name, path } = locateLab(lab);
    const files = filesUnder(path, name).map((file) => [innerPath(file), file.bytes] as const);
    return writeNew("the lab", target, files);
  });
}
