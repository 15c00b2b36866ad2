import type { Color } from "../quadrat.js";

// In a Windows-1252 file, the í of sí is not valid UTF-8 and arrives as a replacement character.
const YES = new Set(["true", "1", "yes", "sí", "si", "s\uFFFD", "verdadero", "cert"]);
const NO = new Set(["false", "0", "no", "falso", "fals", ""]);

/** Reads a `color` cell. An empty one is black. */
export function readColor(cell: string): Color {
  if (cell === "") return [0, 0, 0];
  if (!/^#[\da-f]{6}$/i.test(cell)) throw new RangeError("is not a colour of the form #rrggbb");
  const level = (at: number): number => parseInt(cell.slice(at, at + 2), 16);
  return [level(1), level(3), level(5)];
}

/** Reads a `ple` cell. An empty one is an outline. */
export function readFilled(cell: string): boolean {
  const word = cell.toLowerCase().normalize();
  if (YES.has(word) || NO.has(word)) return YES.has(word);
  throw new RangeError("is not true/false, 1/0, yes/no, sí/no, verdadero/falso or cert/fals");
}
