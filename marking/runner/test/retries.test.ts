// One fault is charged once, and shown once.
import { inEnglish, markJson } from "@tapete/judge/words";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { folderOf, handoutOf, marked } from "./work.js";

const BAG = `class Bag:
    def __init__(self, things):
        self.extra = 0
        self.items = list(things)
    def size(self):
        return self._count() + self.extra
    def _count(self):
        return len(self.items)
    def empty(self):
        return self.size() == 0

def first(bag):
    return bag.items[0] if bag.size() else None
`;
const FILES = {
  "solution/bag.py": BAG,
  "tests/bag.txt":
    ">>> from bag import *\n>>> Bag('abc').size()\n3\n>>> Bag('a').empty()\nFalse\n>>> first(Bag('z'))\n'z'\n",
};
const LAB = folderOf(FILES);
const OFF_BY_ONE = BAG.replace("len(self.items)", "len(self.items) - 1");

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("a retry", () => {
  it.each([
    ["the solution's names", OFF_BY_ONE],
    ["other names", OFF_BY_ONE.replaceAll("items", "_cosas").replaceAll("extra", "__more").replaceAll("_count", "n")],
    ["the two names swapped", OFF_BY_ONE.replace(/items|extra/g, (name) => (name === "items" ? "extra" : "items"))],
    ["its fields in another order", OFF_BY_ONE.replace(/(.*extra = 0\n)(.*\n)/, "$2$1").replaceAll("items", "v")],
  ])("charges one fault once, in a class with %s", async (_, source) => {
    const mark = await marked(LAB, { "bag.py": source });
    expect(markJson(mark, inEnglish).checks.map(({ waitsOn }) => waitsOn)).toEqual([undefined, ["bag.1"], ["bag.1"]]);
    expect(mark).toMatchObject({
      failed: ["bag.1"],
      text: expect.stringContaining("got:      2\n    2 more checks need this fixed too, but you lose points for it only once."),
    });
  });

  it("tells two fields that start alike by the methods that use them", async () => {
    const bank = (first, second, sum) => `class B:\n    def __init__(self): self.${first} = 0; self.${second} = 0\n    def put(self, n): self.b = ${sum}; self.n += 1; return self.b\n    def left(self): return self.b\n    def moves(self): return self.n`;
    const tests = ">>> from bank import B\n>>> x = B()\n>>> x.put(5)\n5\n>>> x.left()\n5\n";
    const lab = folderOf({ "solution/bank.py": bank("b", "n", "self.b + n"), "tests/bank.txt": tests });
    expect((await marked(lab, { "bank.py": bank("n", "b", "-n") })).failed).toEqual(["bank.1"]);
  });

  it("can be turned off", async () => {
    const lab = folderOf({ ...FILES, "lab.yaml": "retries: false" });
    expect(await marked(lab, { "bag.py": OFF_BY_ONE })).toMatchObject({ score: 0, notes: [] });
  });

  it("does not find the file that the first try wrote", async () => {
    const log = (strip) => `def norm(t): return t.${strip}()\ndef add(t):\n    with open('a', 'a') as f: f.write(norm(t))\n    return open('a').read()`;
    const lab = folderOf({ "solution/log.py": log("strip"), "tests/log.txt": ">>> from log import *\n>>> norm(' x ')\n'x'\n>>> add(' x ')\n'x'\n" });
    expect((await marked(lab, { "log.py": log("lstrip") })).failed).toEqual(["log.1"]);
  });

  it.each([
    ["directly", "def even(n): return not odd(n)\ndef odd(n): return not even(n)"],
    ["through a helper", "def even(n): return flip(odd, n)\ndef odd(n): return flip(even, n)\ndef flip(f, n): return not f(n)"],
    ["as lambdas", "even = lambda n: not odd(n)\nodd = lambda n: not even(n)"],
  ])("gives nothing to two functions that only call each other %s", async (_, source) => {
    const lab = folderOf({
      "solution/m.py": "def even(n): return n == 0 or odd(n - 1)\ndef odd(n): return n != 0 and even(n - 1)",
      "tests/m.txt": ">>> from m import *\n>>> even(4)\nTrue\n>>> odd(7)\nTrue\n",
    });
    expect((await marked(lab, { "m.py": source })).score).toBe(0);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("each fault comes once", () => {
  const many = (example) => Array.from({ length: 30 }, (_, at) => example(at)).join("");
  const lab = folderOf({
    "solution/bag.py": BAG,
    "tests/bag.txt": `>>> from bag import *\n${many((n) => `>>> b${n} = Bag(range(${n}))\n>>> b${n}.size()\n${n}\n>>> r${n} = b${n}.size()\n>>> r${n}\n${n}\n`)}>>> Bag('').empty()\nTrue\n`,
  });
  const TWO_FAULTS = { "bag.py": OFF_BY_ONE.replace("self.size() == 0", "None") };

  it.each([["a lab", () => lab], ["its handout", () => handoutOf(lab)]])("in %s, whatever the objects are called", async (_, folder) => {
    const { failed, text } = await marked(await folder(), TWO_FAULTS);
    expect([failed.length, text.match(/expected:/g).length]).toEqual([61, 2]);
    expect(text).toContain("    from bag import *\n    b0 = Bag(range(0))\n    b0.size()\n");
  });
});
