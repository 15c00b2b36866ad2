/** Gives `value` a `toJSON` that is not enumerable, so comparing and spreading see only its data. */
export function withJson<T extends object>(value: T, toJSON: () => unknown): T {
  return Object.defineProperty(value, "toJSON", { value: toJSON, writable: true });
}
