import { expect, it } from "vitest";
import { subjectOfTest, usesPytest } from "./source-text.js";

it.each([
  ["def test(): pass", true],
  ["def test1(): pass", true],
  ["async def testIt(): pass", true],
  ["class TestIt:\n    def test(self): pass", true],
  ["def tester(n): pass\nclass T(unittest.TestCase): pass", false],
  ["'''\ndef test(): pass\n'''  # import pytest", false],
])("whether %j needs pytest is %s", (text, needs) => {
  expect(usesPytest(text)).toBe(needs);
});

it("tells the tests of each special method apart, whatever their values", () => {
  const definitions = ["Jar", "Jar.__add__", "Jar.__len__"].map((name) => ({ name }));
  const subjectsOf = (...lines) =>
    new Set(lines.map((line) => subjectOfTest(`assert ${line}`, definitions))).size;
  const uses = ["Jar(7) + 2", "Jar(7) * 2", "Jar(7) ** 2", "-Jar(7)", "len(Jar(7))", "Jar(7)[0]"];
  expect(subjectsOf(...uses)).toBe(uses.length);
  expect(subjectsOf("Jar(7) + 2 == 9", "Jar(-1) + 0 == -1  # a * b")).toBe(1);
});
