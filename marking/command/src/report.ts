import type { Line } from "@tapete/judge/model";
import { paint, print, printable } from "@tapete/terminal";

const STYLES = {
  good: "green",
  bad: "red",
  warning: "yellow",
  quiet: "dim",
  strong: "bold",
} as const;

export function printReport(lines: readonly Line[]): void {
  print(
    ...lines.map(({ text, tone }) =>
      tone ? paint(printable(text), STYLES[tone]) : printable(text),
    ),
  );
}

/** On standard error, so that JSON stays JSON. */
export function warnOf(warnings: readonly string[]): void {
  for (const warning of warnings) process.stderr.write(`warning: ${printable(warning)}\n`);
}
