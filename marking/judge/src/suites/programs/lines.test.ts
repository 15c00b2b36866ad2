import { expect, it } from "vitest";
import { butForRounding, butForSlips, differenceOf } from "./lines.js";

function verdict(wanted, given) {
  if (!differenceOf(wanted, given, false, butForRounding)) return "same";
  return differenceOf(wanted, given, false, butForSlips) ? "wrong" : "slip";
}

it.each([
  ["a\nb\n", "\n\na \r\nb\t\n\n", "same"],
  ["It is 0.3.", "It is 0.30000000000000004.", "same"],
  ["Hello, Ona!", "hello Ona", "slip"],
  ["Sum: 3", "Sum :   3", "slip"],
  ["612.0 euros", "612.00 euros", "slip"],
  ["612", "612.0", "slip"],
  ["0.0", "-0", "slip"],
  ["1000000", "1e+06", "slip"],
  ["1000000000001", "1000000000000", "wrong"],
  ["100000000000000000001", "100000000000000000000.0", "wrong"],
  ["100", "1", "wrong"],
  ["-3", "3", "wrong"],
  ["3.5", "35", "wrong"],
  ["3,5", "3.5", "wrong"],
  ["a b", "ab", "wrong"],
  ["a", " a", "wrong"],
  ["*  *", "* *", "wrong"],
  ["..", ".", "wrong"],
  ["a\nb", "a\n\nb", "wrong"],
  ["a", "", "wrong"],
])("%j against %j is %s", (wanted, given, expected) => {
  expect(verdict(wanted, given)).toBe(expected);
});
