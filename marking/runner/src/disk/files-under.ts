import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isSystemError } from "@tapete/errors/system";

/** The plain files under a folder whose paths are wanted, less those that work made unreadable. */
export function filesUnder(
  root: string,
  isWanted: (path: string) => boolean,
): [path: string, contents: Uint8Array][] {
  const files: [string, Uint8Array][] = [];
  function visit(path: string, isFolder: boolean): void {
    try {
      if (!isFolder) return void files.push([path, readFileSync(join(root, path))]);
      for (const entry of readdirSync(join(root, path), { withFileTypes: true })) {
        const inner = path === "" ? entry.name : `${path}/${entry.name}`;
        if (isWanted(inner) && (entry.isFile() || entry.isDirectory()))
          visit(inner, entry.isDirectory());
      }
    } catch (error) {
      if (!isSystemError(error)) throw error;
    }
  }
  visit("", true);
  return files;
}
