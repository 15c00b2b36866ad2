import { describe, expect, it } from "vitest";
import { parseBoard } from "./index.js";

describe("parseBoard", () => {
  it.each([
    "A🐶*\n🐶*A",
    "\uFEFF\r\nA🐶* \r\n\r\n🐶*A\r\n",
    "A 🐶 *\r🐶\t*\tA",
    'A,🐶,*\n"🐶";"*";"A"\n;;',
  ])("reads %j", (text) => expect(String(parseBoard(text))).toBe("A🐶*\n🐶*A"));

  it.each([
    ["AAB\n\nBC", 'line 3 ("BC") has 2 cells, but line 1 ("AAB") has 3'],
    ["AA\n\uFFFD\uFFFD", "line 2 has a damaged character"],
    [" \n", "it has no rows"],
  ])("refuses %j", (text, message) => {
    expect(() => parseBoard(text)).toThrow(message);
  });
});
