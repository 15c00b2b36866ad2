import fc from "fast-check";
import { expect, it } from "vitest";
import { batches, withUnixLineEnds } from "./rows.js";

it("gives the same rows and lines wherever the chunks end", async () => {
  const text = 'a, "b\r\nc" ,d\r\n\r\n"e, """,f\rg';
  async function rowsOf(cuts) {
    const chunks = [0, ...cuts].map((cut, index) => text.slice(cut, cuts[index]));
    const found = [];
    for await (const rows of batches(withUnixLineEnds(chunks), ",", 1)) {
      found.push(...rows.map(({ line, cells }) => [line, ...cells]));
    }
    return found;
  }
  const cuts = fc.subarray(Array.from({ length: text.length - 1 }, (_, index) => index + 1));
  await fc.assert(
    fc.asyncProperty(cuts, async (at) => {
      expect(await rowsOf(at)).toEqual([
        [1, "a", "b\nc", "d"],
        [3, ""],
        [4, 'e, "', "f"],
        [5, "g"],
      ]);
    }),
    { seed: 3, numRuns: 300 },
  );
});
