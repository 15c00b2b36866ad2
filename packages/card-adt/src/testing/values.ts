const LONGEST_TEXT = 200;

/** A value as JavaScript source, where it has such a form. */
export function valueText(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value === "number" || typeof value === "bigint" || value === undefined)
    return String(value);
  try {
    return shortened(JSON.stringify(value));
  } catch {
    return "an object that refers to itself";
  }
}

export function thrownText(error: unknown): string {
  return `threw ${error instanceof Error ? shortened(String(error)) : valueText(error)}`;
}

function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
