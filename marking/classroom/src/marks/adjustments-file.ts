import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { InputError, MachineError } from "@tapete/judge/model";
import type { Adjustment } from "@tapete/judge/score";
import { parseFile, remove } from "@tapete/runner/disk";
import type { Ledger } from "../output/ledger.js";
import type { Enrolled } from "../students/enrolment.js";
import type { Directory } from "../students/people.js";
import { blankAdjustments, parseAdjustments, type PartColumns } from "./adjustments.js";
import type { Row } from "./row.js";

/** What the file says or, where there is none yet and one can be written, `undefined`. */
export function readAdjustments(
  path: string,
  directory: Directory,
  parts: PartColumns,
  earlier: Ledger,
): Map<Enrolled, Adjustment> | undefined {
  if (existsSync(path)) return parseFile(path, (text) => parseAdjustments(text, directory, parts));
  if (earlier.adjustments !== undefined)
    throw new InputError(
      `Cannot use ${path}: there is no such file, and the last run into this folder used ${earlier.adjustments}. To do without those adjustments, run once with no --adjust`,
    );
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`Cannot write ${path}: there is no folder ${dirname(path)}`);
  return undefined;
}

export function writeBlankAdjustments(
  path: string,
  rows: readonly Row[],
  parts: PartColumns,
): void {
  try {
    writeFileSync(path, blankAdjustments(rows, parts), { flag: "wx" });
  } catch (error) {
    if (!isSystemError(error)) throw error;
    // The next run would take a part of the file for the lecturer's own.
    if (error.syscall !== "open") remove(path);
    throw new MachineError(`The class is marked, but cannot write ${path}: ${reasonOf(error)}`);
  }
}
