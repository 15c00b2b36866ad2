import { mkdirSync } from "node:fs";
import { listing, remove } from "../disk/remove.js";
import { writeFiles } from "../process/scratch.js";

export type Contents = readonly (readonly [path: string, contents: Uint8Array | string])[];

/** Leaves a folder with some files, and nothing that an earlier run made of them. */
export function refill(folder: string, files: Contents): void {
  mkdirSync(folder, { recursive: true });
  for (const { path } of listing(Buffer.from(folder))) remove(path);
  writeFiles(folder, files);
}
