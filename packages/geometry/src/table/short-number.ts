const ZERO = "0".charCodeAt(0);
const MINUS = "-".charCodeAt(0);
/** Up to this many digits, and the powers of ten that go with them, are exact in a double. */
const MOST_DIGITS = 15;

/**
 * Reads the commonest kind of cell, such as `-12.5`, several times faster than a pattern and
 * `Number()` do. Gives `undefined` for anything else. One division of two exact values is rounded
 * correctly, so the result is the same to the last bit.
 */
export function shortNumber(cell: string, mark: "." | "," | undefined): number | undefined {
  const markCode = mark?.charCodeAt(0);
  const isNegative = cell.charCodeAt(0) === MINUS;
  let digits = 0;
  let whole = 0;
  /** 0 until the mark has been passed. */
  let divisor = 0;
  for (let at = isNegative ? 1 : 0; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      digits++;
      whole = whole * 10 + (code - ZERO);
      divisor *= 10;
    } else if (code === markCode && divisor === 0) divisor = 1;
    else return undefined;
  }
  if (digits === 0 || digits > MOST_DIGITS) return undefined;
  return (isNegative ? -whole : whole) / (divisor || 1);
}
