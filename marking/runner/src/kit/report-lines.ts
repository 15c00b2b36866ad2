import type { FailedCheck } from "@tapete/card-adt/testing";
import { shellWord } from "@tapete/errors/shell-word";
import { plain, type Line } from "@tapete/judge/model";
import type { KitCheck, Report } from "./report.js";

/** One module in full, or a line for each of several. */
export function reportLines(reports: readonly Report[]): Line[] {
  if (reports.length === 1) return inFull(reports[0]!);
  const passed = reports.filter(({ status }) => status === "passed").length;
  const hint = passed < reports.length ? " Check one alone to see the calls that fail." : "";
  return [
    ...reports.map(summary),
    ...plain("", `${passed} of ${reports.length} files passed.${hint}`),
  ];
}

function inFull(report: Report): Line[] {
  if (report.checks.every(({ status }) => status === "skipped")) return [summary(report)];
  const shown = new Map<string, string>();
  const lines = report.checks.flatMap((check) => {
    if (!("code" in check)) return [heading(check)];
    const twin = shown.get(check.code);
    if (twin) return [heading(check), ...plain(`          The same calls as ${twin}.`)];
    shown.set(check.code, check.id);
    const indented = evidence(report.file, check).map((line) => `    ${line}`);
    return [heading(check), ...plain("", ...indented, "")];
  });
  return [...lines, ...plain(""), summary(report)];
}

function summary({ file, status, message, checks }: Report): Line {
  const ran = checks.filter((check) => check.status !== "skipped");
  const failed = ran.filter((check) => check.status === "failed").map(({ id }) => id);
  let text = `${file}: ${ran.length - failed.length} of ${ran.length} checks passed`;
  if (message !== undefined) text = `${file}: ${message}`;
  if (message !== undefined && failed.length > 0) text += `, in ${failed.at(-1)}`;
  return { text: `${status.padEnd(10)} ${text}`, tone: toneOf(status) };
}

function heading(check: KitCheck): Line {
  const title = "title" in check ? check.title : "";
  const text = `${check.status.padEnd(7)} ${check.id.padEnd(17)} ${title}`.trimEnd();
  return { text, tone: toneOf(check.status) };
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

function toneOf(status: Report["status"] | KitCheck["status"]): Line["tone"] {
  return status === "passed" ? "good" : status === "skipped" ? "quiet" : "bad";
}
