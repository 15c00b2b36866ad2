import { chmodSync, lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { sep } from "node:path";

/**
 * Removes a file or a whole folder, if it is there, and follows no link. It stands in for `rmSync`,
 * which on Windows, from Node 23 to 24.13, does nothing to a path that is not ASCII.
 */
export function remove(path: string | Buffer): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return;
  if (!stats.isDirectory()) return unlinkSync(path);
  // Work may have taken its own permissions away.
  chmodSync(path, 0o700);
  pathsIn(Buffer.from(path)).forEach(remove);
  rmdirSync(path);
}

/** The paths of what a folder holds. They are bytes, since a name need not be UTF-8. */
export function pathsIn(folder: Buffer): Buffer[] {
  return readdirSync(folder, "buffer").map((name) =>
    Buffer.concat([folder, Buffer.from(sep), name]),
  );
}
