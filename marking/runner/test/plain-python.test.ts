// A mark is what plain Python gives, whatever ran before.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON, HAS_SANDBOX } from "../../../config/toolchains.js";
import { checkPath } from "../src/labs/check.js";
import { openLab } from "../src/labs/open.js";
import { chooseSandbox, NO_SANDBOX } from "../src/process/sandbox.js";
import { folderOf, FULL_MARKS, handoutOf, marked, opened } from "./work.js";

const READS = [
  "a = int(input('a: ')); b = int(input('b: '))",
  "a, b = map(int, sys.stdin.read().split())",
  "a, b = map(int, open(0))",
  "import fileinput; a, b = map(int, fileinput.input())",
  "a = int(sys.stdin.buffer.readline()); b = int(input())",
];
const SUMS = [
  "n = a + b  # datos.write(n), random, atexit",
  "import math; n = int(math.sqrt(a * a)) + b; math.sqrt = n",
  "os.environ['T'] = str(int(os.environ.get('T', 0)) + a + b); n = os.environ['T']",
  "import calendar; n = calendar.firstweekday() + a; calendar.setfirstweekday(b % 7)",
  "import decimal; n = decimal.Decimal(a) / 7; decimal.getcontext().prec = 2",
  "from queue import own; n = own(a, b)",
  "open('log', 'a').write(str(a)); n = open('log').read(); os.remove('log')",
];
const PRINTS = [
  "print('Dóna', n)",
  "os.write(1, f'{n}\\n'.encode())",
  "import atexit; atexit.register(print, n)",
  "class A:\n    def __del__(self): print(n, end='')\nkept = A()",
  "import threading; threading.Timer(0.01, print, [n]).start()",
  "import logging; logging.basicConfig(stream=sys.stdout); logging.warning(n)",
  "sys.stdout = open(sys.stdout.fileno(), 'w'); print(n); exit(3)",
  "sys.stdout.flush(); os.system(f'echo {n}')",
  "print(n, flush=True); os._exit(0)",
];
const PROGRAMS = 24;
const HELPER = { "queue.py": "def own(a, b): return a * b" };

describe.skipIf(!HAS_PYTHON).concurrent("beside plain Python", () => {
  it("ordinary programs print the same", async () => {
    let state = 36;
    const below = (bound) => (state = (state * 48271) % (2 ** 31 - 1)) % bound;
    const any = (choices) => choices[below(choices.length)];
    const programs = Array.from({ length: PROGRAMS }, (_, at) => [
      `p${at}.py`,
      ["import os, sys", any(READS), SUMS[at % SUMS.length], PRINTS[at % PRINTS.length]].join("\n"),
    ]);
    const work = { ...Object.fromEntries(programs), ...HELPER };
    const [cwd, files] = [folderOf(work), {}];
    for (const [name] of programs)
      for (const id of [1, 2]) {
        const path = `tests/${name.slice(0, -3)}/${id}`;
        files[`${path}.in`] = `${1 + below(99)}\n${1 + below(99)}\n`;
        const running = promisify(execFile)("python3", ["-BX", "utf8", name], { cwd });
        running.child.stdin.end(files[`${path}.in`]);
        files[`${path}.out`] = (await running.catch((error) => error)).stdout;
      }
    expect(Object.values(files)).not.toContain("");
    const names = programs.map(([name]) => name);
    const exact = names.map((name) => name.slice(0, -3));
    files["lab.yaml"] = JSON.stringify({ files: names, exact });
    files["tests/p0/2.out"] += "and no more";

    const lab = await openLab(folderOf(files), HAS_SANDBOX ? chooseSandbox(true, []) : NO_SANDBOX);
    const { results } = await checkPath(lab, cwd);
    const others = results.filter(({ status }) => status !== "passed");
    expect([results.length, others.map(({ id }) => id)]).toEqual([2 * PROGRAMS, ["p0.2"]]);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("a program in a process of its own", () => {
  const lab = folderOf({ "lab.yaml": "files: [p.py]\nseconds: 0.3\nexact: [p]", "tests/1.in": "1", "tests/1.out": "2\n", "tests/2.in": "2", "tests/2.out": "4\n" });
  const sandbox = HAS_SANDBOX ? chooseSandbox(true, []) : NO_SANDBOX;
  const PRINT = "print(2 * n)";

  it.each([
    ["prints more as Python exits", `class A:\n    def __del__(self): print("bye")\nkept = A()\n${PRINT}`, ["output", "output"]],
    ["forks, and so prints twice", `os.fork()\n${PRINT}`, ["output", "output"]],
    ["forks a child that only exits", `if os.fork() == 0: sys.exit()\nos.wait()\nn = int(input())\n${PRINT}`, []],
    ["leaves a process behind", `${PRINT}\nif os.fork() == 0: __import__("time").sleep(60)\nos._exit(0)`, []],
    ["locks its folder", 'print(0); os.chmod(".", 0)', ["output", "output"]],
    ["hangs in its second lone run", "print(0)\nwhile n == 2: pass", ["output", "ended"]],
    ["breaks what its error is described with", `${PRINT}\nsys.modules["traceback"] = sys.modules["re"] = None\n1 / 0`, ["error", "error"]],
    ["garbles its driver's messages", `sys.modules["tapete.channel"].send({"kind": "ran", "error": 1})\n${PRINT}`, ["review", "review"]],
  ])("that %s costs only itself", async (_, source, kinds) => {
    const work = folderOf({ "p.py": `import os, sys\n${source.includes("input") ? "" : "n = int(input())"}\n${source}` });
    const { results } = await checkPath(await openLab(lab, sandbox), work);
    const found = results.flatMap(({ status, fault }) => (status === "passed" ? [] : (fault?.cause.kind.replace(/^gave.*/, "output") ?? status)));
    expect(found).toEqual(kinds);
  });

  it("may write 20 MB of files", async () => {
    const source = `for n in range(20): open(f"{n}.txt", "w").write("x" * 10 ** 6)\nprint(2 * int(input()))`;
    expect(await marked(lab, { "p.py": source })).toMatchObject(FULL_MARKS);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("examples", () => {
  const AREA = "import math\ndef area(r): return round(math.pi * r * r, 2)";
  const RAD = "import math\ndef rad(d): return round(d * math.pi / 180, 4)";

  it("of one file are not reached by what another did, in the work or in the solution", async () => {
    const ownPi = AREA.replace("\n", "\nmath.pi = 3.14\n");
    const lab = folderOf({
      "solution/a.py": ownPi,
      "solution/b.py": RAD,
      "tests/a.txt": ">>> area(10)\n314.0\n",
      "tests/b.txt": ">>> rad(180)\n3.1416\n",
      "hidden/b.py": "def any_angle(random):\n    yield f'rad({random.choice([90, 360])})'",
    });
    expect(await marked(lab, { "a.py": ownPi, "b.py": RAD })).toMatchObject(FULL_MARKS);
    expect((await marked(lab, { "a.py": AREA, "b.py": RAD })).failed).toEqual(["a.1"]);
  });

  it("take a path as Windows does", async () => {
    const reads = ['open("data\\\\sales.txt").read()', 'open("Data/SALES.txt").read()', '__import__("pathlib").Path("data\\\\Sales.txt").read_text()', '"1" * __import__("os").path.isfile("DATA/sales.txt")', 'open("data/prices.txt").read()'];
    const lab = folderOf({ "lab.yaml": "files: [m.py]", "given/data/sales.txt": "1", "tests/m.txt": `>>> from m import *\n${reads.map((_, at) => `>>> f${at}()\n'1'\n`).join("")}` });
    expect((await marked(lab, { "m.py": reads.map((read, at) => `def f${at}(): return ${read}\n`).join("") })).failed).toEqual(["m.5"]);
  });

  it("take a pattern, and a folder to walk, as Windows does", async () => {
    const lists = [...["data\\*.txt", "Data/*.TXT", "**\\S*", "data\\[r-t]*"].map((pattern) => `glob.glob(r"${pattern}", recursive=True)`), 'next(os.walk("DATA"))[2]', 'glob.glob(r"data\\*.csv")'];
    const lab = folderOf({ "lab.yaml": "files: [m.py]", "given/data/sales.txt": "", "tests/m.txt": `>>> from m import *\n${lists.map((_, at) => `>>> f${at}()\n1\n`).join("")}` });
    const work = `import glob, os\n${lists.map((list, at) => `def f${at}(): return len(${list})\n`).join("")}`;
    expect((await marked(lab, { "m.py": work })).failed).toEqual(["m.6"]);
  });

  it("may change the letter case of a name", async () => {
    const lab = folderOf({ "lab.yaml": "files: [m.py]", "given/a.txt": "", "tests/m.txt": ">>> import os, m\n>>> os.path.exists('a.txt'), 'A.TXT' in os.listdir()\n(False, True)\n" });
    expect(await marked(lab, { "m.py": "import os\nos.rename('a.txt', 'A.TXT')" })).toMatchObject(FULL_MARKS);
  });

  it("hold only the lab's own errors to their messages, in a handout too", async () => {
    const raises = (call, error) => `>>> ${call}\nTraceback (most recent call last):\n${error}\n`;
    const lab = folderOf({
      "solution/m.py": "def ratio(a): return 1 / a\ndef age(n): raise ValueError('negative')\ndef size(n): assert n, 'empty'",
      "tests/m.txt": raises("ratio(0)", "ZeroDivisionError: as an older Python said") + raises("age(-1)", "ValueError: negative") + raises("size(0)", "AssertionError: empty") + raises("ratio('')", "TypeError: no"),
    });
    const work = { "m.py": "def ratio(a): return 1.0 // float(a)\ndef age(n): int('x')\ndef size(n): assert n" };
    for (const each of [lab, await handoutOf(lab)]) expect((await marked(each, work)).failed).toEqual(["m.2", "m.3", "m.4"]);
  });

  it("that depend on what random draws leave other answers to review, in a handout too", async () => {
    const lab = folderOf({ "solution/m.py": "import random\ndef die(): return random.randint(1, 6)", "tests/m.txt": ">>> die()\n4\n>>> 1 <= die() <= 6\nTrue\n" });
    expect((await opened(lab)).warnings).toEqual([expect.stringContaining("m.1: the solution's answer depends on what random draws")]);
    for (const each of [lab, await handoutOf(lab)]) expect(await marked(each, { "m.py": "def die(): return 7" })).toMatchObject({ review: ["m.1"], failed: ["m.2"] });
  });

  it("are retried without the solution's trial of itself", async () => {
    const lab = folderOf({ "solution/m.py": "def f(): return 1\ndef g(): return 2\nprint(g())", "tests/m.txt": ">>> f()\n1\n>>> g()\n2\n", "lab.yaml": "seconds: 0.2" });
    expect((await marked(lab, { "m.py": "def f():\n    while True: pass\ndef g(): return f() + 1" })).failed).toEqual(["m.1"]);
  });

  it("show what the work printed, and offer none of Python's own names or versions", async () => {
    const lab = folderOf({ "lab.yaml": "files: [m.py]", "tests/m.txt": ">>> import m\n>>> m.border()\n1\n>>> m.f([])\n1\n>>> m.g()\n1\n" });
    const { results, text } = await marked(lab, { "m.py": "def f(xs): print('in f'); xs.removeprefix(1)\ndef g(): print('in g'); return 2" });
    expect([results.map(({ fault }) => fault.printed), text]).toEqual([[undefined, "in f", "in g"], expect.not.stringContaining("__loader__")]);
  });
});
