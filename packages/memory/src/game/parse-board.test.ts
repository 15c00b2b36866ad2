import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
import { parseBoard } from "../index.js";

describe("parseBoard", () => {
  it.each([
    "A🐶*\n🐶*A",
    "\uFEFF\r\nA🐶* \r\n\r\n🐶*A\r\n",
    "A 🐶 *\r🐶\t*\tA",
    'A,🐶,*\n"🐶";"*";"A"\n;;',
  ])("reads %j", (text) => expect(String(parseBoard(text))).toBe("A🐶*\n🐶*A"));

  it.each([
    ["AAB\n\nBC", 'line 3 ("BC") is 2 wide, but line 1 ("AAB") is 3'],
    ["AA\n\uFFFD\uFFFD", "line 2 has a damaged character"],
    ["A,,B\nB,A,", 'line 1 ("A,,B") must separate all its cards or none'],
    ["AB C\nA BC", 'line 1 ("AB C") must separate'],
    ["My board,,\nA,B,A", 'line 1 ("My board,,") must separate'],
    ["1;2;10\n10;2;1", "must separate"],
    ['A"A"', "must separate"],
    [`AA\n${"B".repeat(999)}`, `line 2 ("${"B".repeat(40)}…") is 999 wide`],
    [" \n", "it has no rows"],
  ])("refuses %j", (text, message) => {
    expect(() => parseBoard(text)).toThrow(refusal(RangeError, message));
  });
});
