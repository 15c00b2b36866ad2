// Right work loses nothing for its form, or for what ran before it.
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { folderOf, FULL_MARKS, handoutOf, marked, report } from "./work.js";

/** A lab of one function, `f()`, with one example. */
const labOf = (body, want, yaml = "", call = "f()") =>
  folderOf({
    "solution/m.py": `def f():\n    ${body}\n`,
    "tests/m.txt": `>>> from m import f\n>>> ${call}\n${want}\n`,
    "lab.yaml": yaml,
  });
const work = (body, before = "") => ({ "m.py": `${before}\ndef f():\n    ${body}\n` });
const COLLECTIONS = "from collections import *\nP = namedtuple('P', 'x y')";
const NUMPY = `class float64(float):
    __module__ = "numpy"
    def item(self): return float(self)
    def __repr__(self): return f"np.float64({float(self)})"`;
const RAISES = ["raise ValueError('no')", "Traceback (most recent call last):\nValueError: no"];

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("a difference of form", () => {
  it.each([
    ["blank space after a line", ["print('a\\nb')", "a\nb"], work("print('a \\nb', end='\\t')")],
    ["a Counter for a dict", ["return {'a': 2}", "{'a': 2}"], work("return Counter('aa')", COLLECTIONS)],
    ["named tuples deep in a defaultdict", ["return {1: [(1, 2)]}", "{1: [(1, 2)]}"], work("return defaultdict(list, {1: [P(1, 2)]})", COLLECTIONS)],
    ["a scalar of numpy's", ["return [2.5]", "[2.5]"], work("return [float64(2.5)]", NUMPY)],
    ["a kind of the error", RAISES, work("raise No('no')", "class No(ValueError): pass")],
  ])("is forgiven for %s, unless the check is exact", async (_, [body, want], files) => {
    expect(await marked(labOf(body, want), files)).toMatchObject(FULL_MARKS);
    expect((await marked(labOf(body, want, "exact: [m.1]"), files)).score).toBe(0);
  });

  it("is forgiven in what an example prints, and beside a type that the solution gives too", async () => {
    const lab = labOf("return {1: __import__('collections').Counter('a')}", "{1: Counter({'a': 1})}", "", "print(f())");
    expect(await marked(lab, work("return OrderedDict({1: Counter('a')})", COLLECTIONS))).toMatchObject(FULL_MARKS);
  });

  it.each([
    ["a kind of the error, with another message", RAISES, work("raise No('yes')", "class No(ValueError): pass"), "m.No: yes"],
    ["returning what is to be printed", ["print(9)", "9"], work("return 9"), "it returned 9"],
  ])("is not %s, which is shown", async (_, [body, want], files, shown) => {
    expect(await marked(labOf(body, want), files)).toMatchObject({ score: 0, text: expect.stringContaining(shown) });
  });

  it("is judged in a handout as in its lab", async () => {
    const handout = await handoutOf(labOf("print(9)", "9", "exact: [m]"));
    const scores = [work("print(9)", "print('testing')"), work("print(9, '')"), work("return 9")];
    expect(await Promise.all(scores.map(async (files) => (await marked(handout, files)).score))).toEqual([10, 0, 0]);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("each script starts afresh", () => {
  const G = "import os\ndef g():\n    return open('d/shop.txt').read(), [n for n in os.listdir() if n[-1] != 'y'], len('a'), str(__import__('decimal').Decimal(1) / 8)";
  const LAB = folderOf({
    "solution/m.py": work("return 1", G)["m.py"],
    "given/d/shop.txt": "pa",
    "tests/a.txt": ">>> from m import f\n>>> f()\n1\n",
    "tests/b.txt": ">>> from m import g\n>>> g()\n('pa', ['d'], 1, '0.125')\n",
  });

  it.each([
    "open('d/shop.txt', 'w').write('vi')",
    "__import__('shutil').rmtree('d')",
    "os.makedirs('e/f'); open('e/f/g', 'w'); open('h', 'w')",
    "os.chdir('d')",
    "os.remove('m.py')",
    "__import__('builtins').len = None",
    "__import__('sys').setrecursionlimit(30)",
    "import random, sys; random.seed = sys.setrecursionlimit = os.chdir = sys.path = 5",
    "__import__('sys').stdout.close()",
    "__import__('decimal').getcontext().prec = 1",
  ])("after %s", async (accident) => {
    expect((await marked(LAB, work(accident, G))).failed).toEqual(["a.1"]);
  });

  it("so that no varied case finds the file of another", async () => {
    const lab = folderOf({
      "solution/m.py": "def save(n):\n    open('n.txt', 'w').close()",
      "tests/m.txt": ">>> from m import save\n>>> save(1)\n>>> open('n.txt').read()\n''\n",
      "hidden/m.py": "def any_n(random):\n    yield 'from m import save'\n    yield f'save({random.randrange(20)})'\n    yield 'open(\"n.txt\").read()'",
    });
    const { failed } = await marked(lab, { "m.py": "def save(n):\n    if n < 10: open('n.txt', 'w').close()" });
    expect(failed).toEqual(["m.any_n"]);
  });

  it("so that a hidden input reaches no page", async () => {
    const lab = folderOf({
      "solution/m.py": "def f(n): return n",
      "tests/m.txt": ">>> from m import f\n\nm.a: one\n>>> f(1)\n1\n\nm.b: two\n>>> f(2)\n2\n",
      "hidden/m.txt": ">>> from m import f\n\nm.a: one\n>>> f(4321)\n4321\n",
      "lab.yaml": "reveal: false",
    });
    const spy = "import sys\ndef f(n):\n    sys.seen = [*getattr(sys, 'seen', []), n]\n    return sys.seen if n == 2 else n";
    const { failed, text } = await marked(lab, { "m.py": spy });
    expect([failed, text.includes("4321")]).toEqual([["m.b"], false]);
  });

  it("with seeds that repeat from run to run, and not from call to call", async () => {
    const solution = { "m.py": "import random\ndef f():\n    random.seed()\n    return random.random(), random.Random().random()" };
    const lab = folderOf({
      "solution/m.py": solution["m.py"],
      "tests/m.txt": ">>> from m import f\n>>> len({*f(), *f()})\n4\n",
      "hidden/m.py": "def same(random):\n    yield 'from m import f'\n    yield 'f()'",
    });
    expect(await marked(lab, solution)).toMatchObject(FULL_MARKS);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("Python runs as Python", () => {
  const MODULE = `"""The module."""
from dataclasses import dataclass, fields
"no docstring"

@dataclass
class P:
    class Inner: pass
    x: int
    inner: Inner = None
    def copy(self) -> P:
        def local(p: Nothing): return p
        return local(self)

def hello():
    print("hi")

if __name__ == "__main__":
    hello()
`;
  it.each([
    ["has its own name", ">>> import m\n>>> m.__name__, m.__spec__.name, m.P.__module__, m.__doc__\n('m', 'm', 'm', 'The module.')"],
    ["is reloaded", ">>> import importlib, m\n>>> old = m.P\n>>> importlib.reload(m).P is old\nFalse"],
    ["is run by runpy", ">>> import runpy\n>>> _ = runpy.run_module('m', run_name='__main__')\nhi"],
    ["is pickled", ">>> import pickle, m\n>>> pickle.loads(pickle.dumps(m.P(1))).x\n1"],
    ["is inspected", ">>> import inspect, m\n>>> inspect.getsource(m.hello).split()[-1]\n'print(\"hi\")'"],
    ["has real annotations, beside one that names nothing", ">>> from m import *\n>>> [each.type for each in fields(P(1).copy())]\n[<class 'int'>, <class 'm.P.Inner'>]"],
  ])("a module %s", async (_, tests) => {
    const lab = folderOf({ "lab.yaml": "files: [m.py]", "tests/m.txt": `${tests}\n` });
    expect(await marked(lab, { "src/M.py": MODULE })).toMatchObject({ ...FULL_MARKS, notes: [] });
  });

  it.each([
    ["bytes", work("sys.stdout.buffer.write('à\\n'.encode())", "import sys")],
    ["logging", work("logging.warning('à')", "import logging, sys\nlogging.basicConfig(stream=sys.stdout, format='%(message)s')")],
    ["a stream of its own", work("print('à')", "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')")],
    ["a stream that it keeps", work("print('à', file=OUT)", "import sys\nsys.stdout.reconfigure(encoding='utf-8')\nOUT = sys.stdout")],
  ])("work may print by %s, in any script", async (_, files) => {
    const tests = ">>> from m import f\n\nm.a: one\n>>> f()\nà\n\nm.b: two\n>>> f()\nà\n";
    expect(await marked(folderOf({ "solution/m.py": "def f(): print('à')", "tests/m.txt": tests }), files)).toMatchObject(FULL_MARKS);
  });

  it("a lab's file may have the name of a module that the driver needs", async () => {
    const lab = folderOf({ "solution/token.py": "def f(): return 1", "tests/token.txt": ">>> from token import f\n>>> f()\n1\n" });
    expect((await marked(lab, { "token.py": "def f(): return 1 / 0" })).text).toContain("ZeroDivisionError");
  });

  it("work may assign to a function of Python's, for want of calling it", async () => {
    const slips = "import random, sys\nrandom.seed = 5\nsys.setrecursionlimit = 5000\n1 / 0";
    const lab = folderOf({ "solution/m.py": "def f(): return 1", "tests/a.txt": ">>> f()\n1\n", "tests/b.txt": ">>> f()\n1\n" });
    expect(await marked(lab, work("return 1", slips))).toMatchObject(FULL_MARKS);
  });

  it("the solution's own test code costs nothing", async () => {
    const lab = folderOf({ "solution/m.py": "def f(n): return n\nprint(f(input('n? ')))", "tests/m.txt": ">>> from m import f\n>>> f(1)\n1\n" });
    expect(await report(lab)).toMatch(/is fit/);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("forbid", () => {
  const LAB = folderOf({
    "solution/m.py": "def median(v):\n    return sorted(v)[len(v) // 2]",
    "given/lent.py": "def first(v):\n    for each in v: return each",
    "tests/m.txt": ">>> from m import *\n>>> median([9, 1, 4])\n4\n",
    "lab.yaml": "forbid: { m: [statistics, for, while, break] }",
  });
  const median = (body, before = "") => `${before}\ndef median(v):\n    ${body}\n`;
  const OWN = "return sorted(v)[1]";

  it.each([
    ["statistics", { "m.py": "from statistics import median" }],
    ["statistics", { "m.py": "from statistics import median_low as median" }],
    ["statistics", { "m.py": "from statistics import *" }],
    ["statistics", { "m.py": `${median(OWN)}from statistics import *` }],
    ["statistics", { "m.py": "from statistics import median", "old/statistics.py": "" }],
    ["statistics", { "m.py": "from a import *", "a.py": "from b import median", "b.py": "from statistics import *" }],
    ["statistics", { "p/m.py": median("return a.mid(v)", "from . import a"), "p/a.py": "import statistics as s\ndef mid(v): return s.median(v)" }],
    ["for", { "m.py": median("return [each for each in sorted(v)][1]") }],
    ["for", { "m.py": `${median("return MID(v)")}def mid(v):\n    for each in sorted(v)[1:]: return each\nMID = mid\nprint(mid([1, 2]))` }],
    ["for", { "m.py": `${median("return sorted(v)[ONE[0]]")}ONE = []\nfor n in [1]: ONE.append(n)` }],
    ["while", { "m.py": median("while True: return sorted(v)[1]") }],
  ])("finds %s in %j", async (name, files) => {
    expect(await marked(LAB, files)).toMatchObject({ score: 5, text: expect.stringContaining(`it uses ${name}`) });
  });

  it.each([
    { "m.py": median(OWN, "from statistics import *") },
    { "m.py": median(OWN, "from statistics import mean, median") },
    { "m.py": median(OWN, "import a"), "a.py": "import statistics\ndef f(v): return statistics.mean(v)" },
    { "m.py": median("return lent.first(sorted(v)[1:])", "import lent") },
    { "m.py": `${median(OWN)}for n in [1, 2]:\n    print(median([n, n]))` },
    { "m.py": `${median(OWN, "import statistics")}def trial():\n    for n in [1]: assert n\nok = statistics.mean([1])\nfor n in [1]:\n    r = median([n, n])\ntrial()` },
  ])("finds nothing in %j", async (files) => {
    expect(await marked(LAB, files)).toMatchObject(FULL_MARKS);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("forbid, of what is only spelt alike", () => {
  const bag = (sort, add = "return min_of(self.items)", start = "list(xs)") => ({
    "m.py": `import sys\ndef min_of(xs):\n    low = sys.float_info.max\n    for x in xs: low = x if x < low else low\n    return low\nclass Bag:\n    def __init__(self, xs): self.items = ${start}\n    def sort(self): ${sort}\n    def low(self): ${add}\n`,
  });
  const SWAP = "self.items = self.items[::-1]";
  const LAB = folderOf({
    "solution/m.py": bag(SWAP)["m.py"],
    "tests/a.txt": ">>> from m import Bag, min_of\n>>> b = Bag([2, 1]); b.sort(); b.items\n[1, 2]\n",
    "tests/b.txt": ">>> from m import Bag\n>>> Bag([2, 1]).low()\n1\n",
    "lab.yaml": "forbid: { a: [list.sort, min, for], b: [max] }",
  });

  it.each([
    ["another part's use of the file", bag(SWAP, "return min(self.items)"), [], []],
    ["the work's own method", bag(`${SWAP}; self.items or Bag([1]).sort()`), [], []],
    ["a list's method, inside the work's own of that name", bag("self.items.sort()"), ["a.forbidden"], []],
    ["a method of what may be a list", bag("self.items.sort()", undefined, "xs"), [], ["a.forbidden"]],
    ["what the part reaches through a helper", bag(`${SWAP}; min_of([])`), ["a.forbidden"], []],
  ])("judges %s", async (_, work, failed, review) => {
    expect(await marked(LAB, work)).toMatchObject({ failed, review });
  });
});
