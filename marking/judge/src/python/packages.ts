// The installed packages that a lab imports. Work can then import any that is installed.
import * as v from "valibot";
import { AbsentImportError, LabError, missingPackage } from "../lab/error.js";
import { innerPath, type LabFolder } from "../lab/folder.js";
import { HandoutRecord } from "../lab/record.js";
import type { Host } from "./host.js";
import { moduleOf, type Setup } from "./protocol.js";

export type Packages = Pick<Setup, "packages" | "sitePaths">;

export const PACKAGES = new HandoutRecord("packages.json", v.array(v.string()));

/** One that the solution can do without may be missing. One that a handout remembers may not. */
export function packagesOf(imported: readonly string[], folder: LabFolder, host: Host): Packages {
  const topOf = (name: string): string => name.split(".")[0]!;
  const own = [...folder.files, ...folder.given.map(innerPath)].map(moduleOf).map(topOf);
  const recorded = PACKAGES.read(folder) ?? [];
  const names = [...new Set([...recorded, ...imported])].filter(
    (name) => !own.includes(topOf(name)),
  );
  if (names.length === 0) return { packages: [], sitePaths: [] };

  const { packages, sitePaths } = host.installed([...new Set(names.map(topOf))]);
  const missing = recorded.map(topOf).find((name) => !packages.includes(name));
  if (missing) throw new LabError({ path: PACKAGES.name }, undefined, missingPackage(missing));
  return { packages: names.filter((name) => packages.includes(topOf(name))), sitePaths };
}

/** What pip has under the name of one of the lab's own files or folders is something else. */
export function refuseOwnImport(error: unknown, folder: LabFolder): never {
  if (!(error instanceof AbsentImportError)) throw error;
  const own = folder.paths.find((path) => moduleOf(path).split(".").includes(error.module));
  if (own === undefined) throw error;
  const problem = `it imports ${error.module}, and ${own} is not beside the work as that runs. Import the solution's files by their own names, and put any other module in given/`;
  throw new LabError(error.file, error.line, problem);
}
