/** Spaces and marks that cannot be seen, and so could not be found in a message. */
const UNSEEN = /(?! )[\p{Cc}\p{Cf}\p{Z}]/gu;
const LONGEST_QUOTE = 40;

/** Writes a value for an error message, so that `"2"`, `[2]` and `2n` do not pass for `2`. */
export function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "string") return String(value);
  const quote = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return JSON.stringify(quote).replace(UNSEEN, (c) => `\\u{${c.codePointAt(0)!.toString(16)}}`);
}
