import type { FailedCheck } from "@tapete/card-adt/testing";
import { printable } from "../terminal/printable.js";
import { paint } from "../terminal/style.js";
import type { Check, Report } from "./report.js";

/** For a student: every check, and for each failure the calls that show it. */
export function detailedText(report: Report): string[] {
  if (report.checks.every(({ status }) => status === "skipped")) return [summary(report)];
  const shown = new Map<string, string>();
  const lines = report.checks.flatMap((check) => {
    if (!("code" in check)) return [heading(check)];
    const twin = shown.get(check.code);
    if (twin) return [heading(check), `          The same calls as ${twin}.`];
    shown.set(check.code, check.id);
    return [
      heading(check),
      "",
      ...evidence(report.file, check).map((line) => `    ${printable(line)}`),
      "",
    ];
  });
  return [...lines, "", summary(report)];
}

/** For a lecturer: a line a file. */
export function briefText(reports: readonly Report[]): string[] {
  const passed = reports.filter(({ status }) => status === "passed").length;
  const hint = passed < reports.length ? " Check one alone to see the calls that fail." : "";
  return [...reports.map(summary), "", `${passed} of ${reports.length} files passed.${hint}`];
}

function summary({ file, status, message, checks }: Report): string {
  const ran = checks.filter((check) => check.status !== "skipped");
  const failed = ran.filter((check) => check.status === "failed").map(({ id }) => id);
  let line = `${file}: ${ran.length - failed.length} of ${ran.length} checks passed`;
  if (message !== undefined) line = `${file}: ${message}`;
  if (message !== undefined && failed.length > 0) line += `, in ${failed.at(-1)}`;
  return `${painted(status, 10)} ${printable(line)}`;
}

function heading(check: Check): string {
  const title = "title" in check ? paint(check.title, "dim") : "";
  return `${painted(check.status, 7)} ${check.id.padEnd(17)} ${title}`.trimEnd();
}

function evidence(
  file: string,
  { code, expected, actual, replay, capacity }: FailedCheck,
): string[] {
  return [
    ...code.split("\n"),
    `// expected: ${expected}`,
    `// actual:   ${actual}`,
    ...(replay
      ? [`// tapete adt trace ${shellWord(file)} "${replay}" --capacity ${capacity}`]
      : []),
  ];
}

function painted(status: Report["status"] | Check["status"], width: number): string {
  return paint(
    status.padEnd(width),
    status === "passed" ? "green" : status === "skipped" ? "dim" : "red",
  );
}

function shellWord(path: string): string {
  const operand = path.startsWith("-") ? `./${path}` : path;
  return /^[\w./-]+$/.test(operand) ? operand : `'${operand.replaceAll("'", "'\\''")}'`;
}
