// Examples in the solution's docstrings, and examples that import nothing.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { filesIn, folderOf, FULL_MARKS, handoutOf, marked, onF5, opened, report } from "./work.js";

const SOLUTION = `"""
>>> _half(4)
2.0
"""
from operator import add

VALUES = {"a": 1, "b": 3}
UNUSED = 7

def _half(n):
    return n / 2

def _value(letter):
    return VALUES[letter]

def score(word, join):
    """
    >>> score("ab", add)
    4
    """
    return join(*map(_value, word))

class Bag:
    @property
    def size(self):
        """
        >>> Bag().size
        0
        """
        return 0
`;
const LAB = folderOf({ "solution/m.py": SOLUTION });
const BARE = SOLUTION.replace(/"""[^]*?"""|from operator.*/g, "");

/** What F5 prints, once the starter's code is some work's. */
function filledIn(handout, source) {
  const footer = /\nif __name__[^]*/.exec(filesIn(handout)["m.py"])[0];
  writeFileSync(join(handout, "m.py"), source + footer);
  return onF5(handout, "m.py");
}

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("a lab that is one file", () => {
  it("has a check for each docstring", async () => {
    expect((await opened(LAB)).checks.map(({ id }) => id)).toEqual(["m.__doc__", "m.score", "m.Bag.size"]);
    expect(await report(LAB)).toMatch(/is fit/);
  });

  it("needs none of the solution's docstrings or imports in the work", async () => {
    expect(await marked(LAB, { "m.py": `${BARE}__all__ = []` })).toMatchObject(FULL_MARKS);
  });

  it("ignores the work's own docstrings", async () => {
    const { failed } = await marked(LAB, { "m.py": SOLUTION.replace(/0\n( +"""\n +return) 0/, "1\n$1 1") });
    expect(failed).toEqual(["m.Bag.size"]);
  });

  it.each([["    4\n", "    5\n", 18], ["        0\n", "        1\n", 27], [">>> score", ">>>score", 18]])("is refused with its line, if %j is %j", async (right, wrong, line) => {
    const text = await report(folderOf({ "solution/m.py": SOLUTION.replace(right, wrong) })).catch(String);
    expect(text).toContain(`solution/m.py, line ${line}:`);
  });

  it("hands out an error that only a traceback names", async () => {
    const source = 'class No(Exception): pass\ndef f():\n    """\n    >>> f()\n    Traceback (most recent call last):\n    m.No: no\n    """\n    raise No("no")';
    expect(filesIn(await handoutOf(folderOf({ "solution/m.py": source })))["m.py"]).toContain("class No(Exception):");
  });

  it("hands out the constants that its functions need, and checks itself", async () => {
    const handout = await handoutOf(LAB);
    expect(filesIn(handout)["m.py"]).toContain('VALUES = {"a": 1, "b": 3}');
    expect(JSON.stringify(filesIn(handout))).not.toMatch(/UNUSED|_value|n \/ 2/);
    expect([(await marked(handout, filesIn(handout))).score, (await marked(handout, { "m.py": BARE })).score]).toEqual([0, 10]);
    expect(await filledIn(handout, SOLUTION)).toBe("All the examples passed.\n");
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("examples that import nothing", () => {
  const source = "def twice(n): return 2 * n\ndef pow(a, b): return a ** b\nfor _ in []: pass\nprint('testing')\n";
  const labOf = (tests, more) => folderOf({ "solution/m.py": source, "tests/p0.txt": tests, ...more });

  it.each([
    ["a function", ">>> twice(2)\n4\n>>> _\n4\n"],
    ["a function with a built-in's name", ">>> pow(2, 3)\n8\n"],
    ["one name of two", ">>> from m import pow\n>>> pow(twice(1), 1)\n2\n"],
  ])("get %s from the work", async (_, tests) => {
    const lab = labOf(tests);
    expect([(await marked(lab, { "m.py": source })).score, (await marked(lab, { "m.py": source.replace(/\*+/g, "-") })).score]).toEqual([10, 0]);
  });

  it("get nothing that they do not need", async () => {
    const lab = labOf(">>> import m\n>>> [m.twice(n) for n in range(pow(2, 1))]\n[0, 2]\n");
    expect(await marked(lab, { "m.py": "def twice(n): return 2 * n\nrange = 0" })).toMatchObject(FULL_MARKS);
  });

  it("may be varied, and handed out", async () => {
    const lab = labOf(">>> twice(2)\n4\n", { "hidden/p0.py": "def any_n(random):\n    yield f'twice({random.randrange(9)})'" });
    expect((await marked(lab, { "m.py": "def twice(n): return 4" })).failed).toEqual(["p0.any_n"]);
    const handout = await handoutOf(lab);
    expect(await marked(handout, { "m.py": source })).toMatchObject(FULL_MARKS);
    expect(await filledIn(handout, source)).toContain("All the examples passed.");
  });
});
