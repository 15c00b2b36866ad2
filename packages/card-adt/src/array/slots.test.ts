import { describe, expect, it } from "vitest";
import { ArrayQueue, ArrayStack } from "./index.js";

describe("capacity", () => {
  it.each([-1, 1.5, NaN, -Infinity, 2 ** 32])("refuses %s by name", (capacity) => {
    for (const Container of [ArrayQueue, ArrayStack]) {
      expect(() => new Container(capacity)).toThrow(RangeError);
      expect(() => new Container(capacity)).toThrow(`Cannot use capacity ${capacity}`);
    }
  });

  it("may be 0, which refuses every item", () => {
    expect(new ArrayQueue(0).enqueue(1)).toBe(false);
    expect(new ArrayStack(0).push(1)).toBe(false);
  });
});
