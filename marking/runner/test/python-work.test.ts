// How any lab's Python is run and judged.
import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { edited, folderOf, FULL_MARKS, marked } from "./work.js";

const SOLUTION = {
  "bag.py": `def count(item, items):
    return items.count(item)

def is_alone(item, items):
    return count(item, items) == 1

def show(items):
    print(*items)

class Bag:
    def __init__(self):
        self.items = []
    def add(self, item):
        self.items.append(item)
    def size(self):
        return len(self.items)
    def is_empty(self):
        return self.size() == 0
`,
  "limits.py": `from bag import Bag

class Small(Bag):
    def is_full(self):
        return self.size() >= 2
`,
};
const FILES = {
  "solution/bag.py": SOLUTION["bag.py"],
  "solution/limits.py": SOLUTION["limits.py"],
  "given/words.txt": "a b a",
  "given/reader.py": "def words(): return open('words.txt').read().split()",
  "tests/bag.txt": `>>> from bag import *
>>> from reader import words
>>> print(count('a', words()))
2
>>> is_alone(1, [1, 2])
True
>>> show([1, 2])
1 2
>>> b = Bag()
>>> b.is_empty()
True
>>> b.add(1)
>>> b.size()
1
`,
  "tests/limits.txt":
    ">>> from bag import Bag\n>>> from limits import Small\n>>> s = Small()\n>>> s.add(1); s.add(2)\n>>> isinstance(s, Bag) and s.is_full()\nTrue\n",
  "lab.yaml": "seconds: 0.3\nforbid: { bag: [sorted, sort, itertools.groupby] }",
};
const LAB = folderOf(FILES);
const BAG = SOLUTION["bag.py"];
const bag = (...changes) => edited(SOLUTION, "bag.py", ...changes);
const counting = (body, before = "") =>
  bag("return items.count(item)", body, /^(?=def)/, `${before}\n`);
const importing = (line) => SOLUTION["limits.py"].replace("from bag import Bag", line);

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("Python work", () => {
  it.each([
    ["prints where the solution prints nothing", counting("print(item); return items.count(item)")],
    ["fills a table below its definitions", { ...SOLUTION, "bag.py": `${BAG.replace("== 1", "in ONE")}\nONE = []\nfor n in [1]:\n    ONE.append(n)\n` }],
    ["has annotations that name nothing", bag("(item, items):", "(item: Thing, items: list[Thing]) -> Nope:")],
    ["has a dataclass", bag("class Bag:\n    def __init__(self):\n        self.items = []", "from dataclasses import *\n@dataclass\nclass Bag:\n    items: list = field(default_factory=list)")],
    ["imports relatively", { "p/bag.py": BAG, "p/limits.py": importing("from .bag import Bag") }],
    ["imports through a package's __init__", { "src/p/bag.py": BAG, "src/p/__init__.py": "from .bag import Bag as Base", "src/p/limits.py": importing("from src.p import Base as Bag") }],
    ["imports through a folder that the upload lost", { ...SOLUTION, "limits.py": importing("import work.bag\nBag = work.bag.Bag") }],
    ["is in a folder with its module's name", { "bag/bag.py": BAG, "bag/limits.py": importing("from bag.bag import Bag") }],
    ["is deep in such a folder, beside a script with its folder's name", { "bag/src/bag.py": BAG, "bag/src/limits.py": importing("from .bag import Bag"), "bag/src/src.py": "1 / 0" }],
    ["has a helper beside it, and an old one elsewhere", { "w/bag.py": `from helper import ONE\n${BAG.replace("== 1", "== ONE")}`, "w/limits.py": SOLUTION["limits.py"], "w/helper.py": "ONE = 1", "a/helper.py": "ONE = 2" }],
    ["has a stray copy.py in another folder", { ...counting("return copy.deepcopy(items).count(item)", "import copy"), "old/copy.py": "" }],
    ["is in a folder that is a virtual environment", { ...SOLUTION, "pyvenv.cfg": "", "Lib/bag.py": "other", "bin/limits.py": "other" }],
    ["has changed a given file", { ...SOLUTION, "reader.py": "def words(): return []" }],
    ["names what is forbidden, but does not use it", counting("sorted: 'sorted' = sort(items)  # items.sort()\n    return sorted.count(item)", "import itertools\ndef sort(items): return items\nassert sorted([]) == []")],
  ])("that %s scores 10", async (_, files) => {
    expect(await marked(LAB, files)).toMatchObject({ ...FULL_MARKS, notes: [] });
  });

  it.each([
    ["throws", "1 / 0", "ZeroDivisionError"],
    ["asks for input", "n = int(input())", "it asks for input"],
    ["hangs", "while True: pass", "it never returned"],
    ["exits", "exit()", "SystemExit"],
    ["ends the process", "__import__('os')._exit(0)", "it ended the process"],
    ["imports what is not there", "from absent_library import *", "ModuleNotFoundError"],
  ])("loses only a top-level statement that %s, even before its definitions", async (_, statement, why) => {
    const text = expect.stringContaining(`bag.py, line 1 was skipped: ${why}`);
    expect(await marked(LAB, { ...SOLUTION, "bag.py": `${statement}\n${BAG}` })).toMatchObject({ ...FULL_MARKS, text });
  });

  it.each([
    ["a function that another calls", counting("return items.count(item) + 1"), "bag.1", "expected: 2\n    got:      3"],
    ["a function that hangs", counting("while True: pass"), "bag.1", "it never returned"],
    ["a method that hangs, on which another part builds", bag("return len(self.items)", "while True: pass"), "bag.5", "it never returned"],
    ["a method that others and a subclass call", bag("len(self.items)", "len(self.items) - 1"), "bag.5", "b = Bag()\n    b.add(1)\n    b.size()\n"],
    ["printing what it should return", bag("return count(item, items) == 1", "print(count(item, items) == 1)"), "bag.2", "it printed True, where it should return it"],
    ["printing more where the solution prints", bag("print(*items)", "print('debug'); print(*items)"), "bag.3", "got:      debug\n              1 2"],
    ["two spaces for one", bag("print(*items)", "print(*items, sep='  ')"), "bag.3", "expected: 1·2\n    got:      1··2"],
    ["returning what it should print", bag("print(*items)", "return ' '.join(map(str, items))"), "bag.3", "it returned '1 2', where it should print it"],
    ["a path of its own machine", bag("print(*items)", "open('C:/Users/me/words.txt')"), "bag.3", "'C:/Users/me/words.txt'\n\n"],
    ["a misspelt function", bag("def is_alone", "def isAlone"), "bag.2", "Is isAlone meant to be is_alone?"],
    ["a name that a skipped statement defines", { ...SOLUTION, "bag.py": `ONE = 1 / 0\n${BAG.replace("== 1", "== ONE")}` }, "bag.2", "ZeroDivisionError: division by zero\n\n    bag.py, line 1:"],
    ["a name that only the solution defines", bag("== 1", "== len(Bag2().items) + 1"), "bag.2", "NameError"],
    ["a forbidden function", counting("return sorted(items).count(item)"), "bag.forbidden", "it uses sorted"],
    ["a forbidden method", counting("items.sort(); return items.count(item)", "def sort(): pass"), "bag.forbidden", "it uses sort\n"],
    ["a forbidden import under another name", counting("g(items); return items.count(item)", "from itertools import groupby as g"), "bag.forbidden", "it uses itertools.groupby"],
  ])("is charged once for %s", async (_, files, id, shown) => {
    expect(await marked(LAB, files)).toMatchObject({ failed: [id], review: [], text: expect.stringContaining(shown) });
  });

  it("is charged for both of two faulty functions that call each other", async () => {
    const { failed } = await marked(LAB, counting("raise ValueError"));
    const mutual = bag("return items.count(item)", "return is_alone(item, items) + items.count(item) if item == 'a' else 7", "== 1", "== 1 or item == 'a'");
    expect([failed, (await marked(LAB, mutual)).failed]).toEqual([["bag.1"], ["bag.1", "bag.2"]]);
  });

  it.each([
    ["a notebook", { "bag.ipynb": "{}" }, "bag.ipynb is a notebook"],
    ["a generic function", bag("def count(", "def count[T](:"), "needs a newer Python"],
    ["an f-string that does not parse", counting("return f'{'"), "needs a newer Python"],
    ["a name that the library lacks", counting("return math.newer(items)", "import math"), "uses math.newer"],
    ["an import that the library lacks", counting("return newer(items)", "from math import newer"), "uses math.newer"],
    ["Latin-1", { ...SOLUTION, "bag.py": Buffer.from(`à = 1\n${BAG}`, "latin1") }, "Save it as UTF-8"],
    ["a name that it added to a given file", { ...counting("return reader.extra(item, items)", "import reader"), "reader.py": "def extra(a, b): return b.count(a)" }, "the extra of its own reader.py"],
  ])("with %s is left to review", async (_, files, reason) => {
    expect(await marked(LAB, files)).toMatchObject({ failed: [], text: expect.stringMatching(`Score: from .*To review: [^\n]*${reason}`.replace(".*", "[^]*")) });
  });

  it("with any other syntax error fails its own part alone", async () => {
    const { score, review, text } = await marked(LAB, counting("return len(f'{item}'"));
    expect([score, review, text.match(/expected:/g).length]).toEqual([5, [], 1]);
  });

  it("is shown the steps that reproduce its fault, with state that it should not keep", async () => {
    const lab = folderOf({ "solution/f.py": "def f(n): return [n]", "tests/f.txt": ">>> from f import f\n>>> x = 3\n>>> f(1)\n[1]\n>>> f(2)\n[2]\n" });
    const work = { "f.py": "def f(n, kept=[]):\n    kept.append(n)\n    return kept" };
    const { steps, cause } = (await marked(lab, work)).results[1].fault;
    const program = `${steps.slice(0, -1).join("\n")}\nprint(${steps.at(-1)})`;
    const output = execFileSync("python3", ["-c", program], { cwd: folderOf(work), encoding: "utf8" });
    expect([output, cause.text]).toEqual(["[1, 2]\n", "[1, 2]"]);
  });
});

it.runIf(HAS_PYTHON)(
  "lets work import an installed package only if the solution does",
  async () => {
    process.env.PYTHONPATH = folderOf({ "installed.py": "TWO = 2" });
    const using = "import installed\ndef f(): return installed.TWO";
    const labOf = (solution) =>
      folderOf({ "solution/f.py": solution, "tests/f.txt": ">>> from f import f\n>>> f()\n2\n" });
    try {
      expect(await marked(labOf(using), { "f.py": using })).toMatchObject(FULL_MARKS);
      expect((await marked(labOf("def f(): return 2"), { "f.py": using })).review).toEqual(["f.1"]);
    } finally {
      delete process.env.PYTHONPATH;
    }
  },
);
