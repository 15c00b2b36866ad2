import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { shortNumber } from "./short-number.js";

describe("shortNumber", () => {
  it("agrees with Number() to the last bit", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^-?\d{1,7}(\.\d{0,8})?$/), (cell) => {
        expect(shortNumber(cell, ".")).toBe(Number(cell));
        expect(shortNumber(cell.replace(".", ","), ",")).toBe(Number(cell));
      }),
      { seed: 7, numRuns: 5000 },
    );
  });

  it.each(["", "-", ".", "-.", "1.2.3", "1,5", "1e3", " 1", "1-", "--1", "0.1234567890123456"])(
    "leaves %j to the full reader",
    (cell) => expect(shortNumber(cell, ".")).toBeUndefined(),
  );
});
