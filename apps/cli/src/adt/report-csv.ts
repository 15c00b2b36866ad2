import { CHECK_IDS } from "@tapete/card-adt/testing";
import Papa from "papaparse";
import type { Report } from "./report.js";

/** What a spreadsheet would run as a formula. Such a cell gets an apostrophe in front. */
const FORMULA = /^[=+\-@\t\r]/;

/** RFC 4180: one row a file and one column a check. */
export function csvText(reports: readonly Report[]): string {
  const rows = reports.map(({ file, status, checks }) => [
    file,
    status,
    ...checks.map((check) => check.status),
  ]);
  const csv = Papa.unparse([["file", "status", ...CHECK_IDS], ...rows], {
    escapeFormulae: FORMULA,
  });
  // Excel garbles García.ts without a byte order mark. Plain ASCII needs none, so it gets none.
  return `${/\P{ASCII}/u.test(csv) ? "\uFEFF" : ""}${csv}\r\n`;
}
