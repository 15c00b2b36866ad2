import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { InputError } from "@tapete/judge/model";
import { isZipFile } from "./archives.js";
import { fileEntry, listFolder } from "./folder.js";
import { openZip, type Listing } from "./zip.js";

/** Lists the folder, zip or single file that the user named, but for the folder `except`. */
export async function openPath(path: string, limit: number, except?: string): Promise<Listing> {
  try {
    const stats = statSync(path);
    if (stats.isFile() && isZipFile(path)) return await openZip(path, limit);
    if (!stats.isFile() && !stats.isDirectory())
      throw new InputError(`Cannot read ${path}: it is neither a file nor a folder`);
    const entries = stats.isDirectory()
      ? listFolder(resolve(path), limit, except)
      : [fileEntry(path, [basename(path)], stats.size)];
    return { entries, close: () => undefined };
  } catch (error) {
    throw isSystemError(error) ? new InputError(`Cannot read ${path}: ${reasonOf(error)}`) : error;
  }
}
