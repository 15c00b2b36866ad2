/** Returns `value` if it is a finite number, and otherwise refuses to set `attribute` to it. */
export function finite(attribute: string, value: number): number {
  if (Number.isFinite(value)) return value;
  if (typeof value === "number") {
    throw new RangeError(`Cannot set ${attribute} to ${value}: it must be a finite number`);
  }
  throw new TypeError(
    `Cannot set ${attribute} to ${String(value)} (${typeof value}): it must be a finite number`,
  );
}
