import { chmodSync, lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { sep } from "node:path";

/**
 * Removes a file or a whole folder, if it is there, and follows no link. It stands in for `rmSync`,
 * which on Windows, from Node 23 to 24.13, does nothing to a path that is not ASCII.
 */
export function remove(path: string | Buffer): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats) removeListed({ path: Buffer.from(path), isFolder: stats.isDirectory() });
}

function removeListed({ path, isFolder }: Listed): void {
  if (!isFolder) return unlinkSync(path);
  // Work may have taken its own permissions away.
  chmodSync(path, 0o700);
  listing(path).forEach(removeListed);
  rmdirSync(path);
}

export interface Listed {
  /** It is bytes, since a name need not be UTF-8. */
  readonly path: Buffer;
  /** A link to one is not. */
  readonly isFolder: boolean;
}

/** What a folder holds. This spares a look at each thing in it, which is slow on Windows. */
export function listing(folder: Buffer): Listed[] {
  return readdirSync(folder, { encoding: "buffer", withFileTypes: true }).map((entry) => ({
    path: Buffer.concat([folder, Buffer.from(sep), Buffer.from(entry.name)]),
    isFolder: entry.isDirectory(),
  }));
}
