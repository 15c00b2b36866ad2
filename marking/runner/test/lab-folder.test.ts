// A lecturer's own lab: what its folder means, and what is refused.
import { fileURLToPath } from "node:url";
import { InputError } from "@tapete/judge/model";
import { inEnglish, markJson } from "@tapete/judge/words";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { copyLab } from "../src/labs/copy.js";
import { openLab } from "../src/labs/open.js";
import { writeStarter } from "../src/labs/starter.js";
import { weighted } from "../src/labs/weights-file.js";
import { NO_SANDBOX } from "../src/process/sandbox.js";
import { filesIn, folderOf, FULL_MARKS, marked, opened, report, starter } from "./work.js";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const SOLUTION = `"""Some sums."""
import math

LIMIT = 10
SECRET = 7


def _twice(n):
    return 2 * n


def double(n: int, by=LIMIT) -> int:
    """Twice n."""
    return _twice(n)


class Pair:
    def __init__(self, a, b): self.a, self.b = a, b

    def __len__(self):
        return 2

    def helper(self):
        return math.pi
`;
const TESTS = ">>> from sums import *\n>>> double(1)\n2\n>>> len(Pair(1, 2))\n2\n";
const LAB = { "solution/sums.py": SOLUTION, "tests/test-sums.txt": TESTS };
const VARIED = `def any_number(random):
    """double works on any number."""
    yield "from sums import double"
    yield f"double({random.randrange(1000)})"
`;
const WHOLE = {
  ...LAB,
  "hidden/sums.py": VARIED,
  "hidden/sums.txt": ">>> from sums import *\n>>> double(4321)\n8642\n",
  "given/data/notes.md": "Read me",
  "mistakes/square/sums.py": SOLUTION.replace("2 * n", "n * n"),
  "lab.yaml": "weights: { sums.any_number: 3, sums.1: 2 }\nessential: [sums.hidden1]\n",
};
const HARD_CODED = { "sums.py": SOLUTION.replace("2 * n", "2") };

const weightsOf = ({ checks }) => Object.fromEntries(checks.map(({ id, weight }) => [id, weight]));
const weightsIn = async (files) => weightsOf(await openLab(folderOf(files), NO_SANDBOX));

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("a lab's checks", () => {
  it.each([
    ["examples", TESTS, { "sums.1": 1, "sums.2": 1 }],
    ["tags", ">>> from sums import *\n>>> double(1)  # doctesttag: +TAG=1_a\n2\n>>> LIMIT # doctesttag: +TAG=b-c\n10\n>>> SECRET\n7\n>>> double(2)  # doctesttag: +TAG=1_a\n4\n", { "sums.1_a": 1, "sums.b-c": 1 }],
    ["headings", "sums.py: the tests\n\n>>> from sums import *\n\nsums.a: one\n\n>>> n = 1\n\n>>> double(n)\n2\n\nsums.b: two\n>>> LIMIT\n10\n", { "sums.a": 1, "sums.b": 1 }],
    ["UTF-16 and CRLF", Buffer.from(`\uFEFF${TESTS.replaceAll("\n", "\r\n")}`, "utf16le"), { "sums.1": 1, "sums.2": 1 }],
  ])("come from a file's %s", async (_, tests, weights) => {
    expect(await weightsIn({ ...LAB, "tests/test-sums.txt": tests })).toEqual(weights);
  });

  it("give the hidden ones half of their part, and each part the same total", async () => {
    const files = { ...LAB, "hand-ins/a/sums.py": "", "lab.html": "", "Hidden/Sums.py": VARIED, "tests/other.txt": ">>> import sums\n>>> sums.LIMIT\n10\n" };
    expect(await weightsIn(files)).toEqual({ "other.1": 4, "sums.1": 1, "sums.2": 1, "sums.any_number": 2 });
    const lab = await openLab(folderOf({ ...files, "lab.yaml": "weights: { other: 2, sums.2: 0, style: 0.5 }\nby_hand: [style]\nforbid: { sums: [eval] }" }), NO_SANDBOX);
    expect([weightsOf(lab), lab.byHand]).toEqual([{ "other.1": 4, "sums.1": 1, "sums.any_number": 1, "sums.forbidden": 0 }, [{ name: "style", weight: 1 }]]);
    expect(weighted(lab, `${folderOf({ "w.json": '{"other": 0}' })}/w.json`).checks.map(({ id }) => id)).toContain("sums.forbidden");
  });

  it("catch work that knows only the tests, with the shortest varied case", async () => {
    const { score, failed, text } = await marked(folderOf({ ...LAB, "hidden/sums.py": VARIED }), HARD_CODED);
    expect([score, failed]).toEqual([5, ["sums.any_number"]]);
    expect(text).toMatch(/double works on any number\.\n.*\n +double\(\d\d?\)\n/);
  });

  it("start each varied case afresh, on the solution as on the work", async () => {
    const solution = { "sums.py": `${SOLUTION}SEEN = []` };
    const hidden = `${VARIED}    yield "import sums; sums.SEEN.append(1); len(sums.SEEN)"`;
    const lab = folderOf({ ...LAB, "solution/sums.py": solution["sums.py"], "hidden/sums.py": hidden });
    expect(await marked(lab, solution)).toMatchObject(FULL_MARKS);
  });

  it("show only the title of a hidden one, if the lab reveals none", async () => {
    const mark = await marked(folderOf({ ...WHOLE, "lab.yaml": "reveal: false" }), HARD_CODED);
    const { failed, text } = mark;
    expect(failed).toEqual(["sums.hidden1", "sums.any_number"]);
    expect(text).toMatch(/Failed: a hidden example\n\n {2}Failed: double works on any number.$/);
    expect(JSON.stringify(markJson(mark, inEnglish))).not.toMatch(/4321|8642|double\(\d\d/);
  });

  it("earn nothing for what the starter passes, unless another passes too", async () => {
    const lab = folderOf({ ...LAB, "tests/test-sums.txt": ">>> from sums import *\n>>> double(1)\n2\n>>> LIMIT\n10\n" });
    expect((await marked(lab, { "sums.py": "LIMIT = 10" })).score).toBe(0);
    expect(await marked(lab, { "sums.py": SOLUTION })).toMatchObject(FULL_MARKS);
  });

  it("need no solution, if lab.yaml names the files", async () => {
    const lab = folderOf({ "tests/sums.txt": TESTS, "lab.yaml": "files: [sums.py]" });
    expect((await marked(lab, { "sums.py": "def double(n): return 2 * n" })).failed).toEqual(["sums.2"]);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("a bad lab", () => {
  const yaml = (text) => ({ "lab.yaml": `version: 1\n${text}\n` });
  const tests = (text) => ({ "tests/test-sums.txt": text });
  const varied = (body) => ({ "hidden/sums.py": `\ndef cases(random):\n    yield "from sums import *"\n    ${body}\n` });

  it.each([
    [{ "tests/test-sums.txt": undefined }, "tests/: there is no test"],
    [{ "solution/sums.py": undefined }, "solution/: there is no solution"],
    [{ "hiden/sums.py": VARIED }, "hiden: a lab has no such thing. Rename it to hidden"],
    [{ "lab.yml": "" }, "lab.yml: a lab has no such thing. Rename it to lab.yaml"],
    [{ "tests/data.csv": "" }, "tests/data.csv: examples go in PART.txt"],
    [{ "tests/sums.txt": TESTS }, "names the same part as tests/sums.txt"],
    [{ "solution/data.csv": "", "solution/sums.py": `${SOLUTION}FILE = "data.csv"` }, "solution/data.csv: work would run without it. Move it to given/"],
    [{ "given/sums.py": "" }, "given/sums.py: it is to be handed in too"],
    [{ "solution/sums.py": "\ndef f(:" }, "solution/sums.py, line 2: it is not Python"],
    [tests("Only prose."), "tests/test-sums.txt, line 1: it checks nothing"],
    [tests(`${TESTS}>>> double(2)\n5\n`), /tests\/test-sums.txt, line 6: the solution fails on double\(2\).*5.*4/s],
    [tests(`${TESTS}>>> 1  # doctest: +ELIPSIS\n1\n`), "line 6: doctest has no directive +ELIPSIS. Did you mean +ELLIPSIS?"],
    [tests(`${TESTS}>>> 1  # doctesttag: TAG=a\n1\n`), "line 6: TAG=a is no tag"],
    [tests(Buffer.from(`${TESTS}>>> 'à'\n'à'\n`, "latin1")), "line 6: it is not UTF-8"],
    [tests(`sums.a: one\n${TESTS}\nsumz.b: two\n>>> 1\n1\n`), "line 8: a heading here starts with sums, not sumz"],
    [{ "lab.yaml": "version: 2" }, "lab.yaml, line 1: version: this tapete reads version 1"],
    [yaml("wieghts: {}"), "lab.yaml, line 2: there is no field wieghts. The nearest is weights"],
    [yaml("weights:\n  sums.1: 2\n  sumz.2: 1"), "lab.yaml, line 4: there is no check or part sumz.2. The nearest is sums.2"],
    [yaml("weights:\n  sums.1: 0,5"), "lab.yaml, line 3: weights: sums.1: give a number"],
    [yaml("essential:\n  - sums.1\n  - sums.3"), "lab.yaml, line 4: there is no check sums.3"],
    [yaml("about: { sums.2: [Pair.len] }"), "there is no function, class or method Pair.len. The nearest is Pair.__len__"],
    [yaml("exact: [sumz]"), "lab.yaml, line 2: there is no check or part sumz. The nearest is sums"],
    [yaml("reveal: no"), "lab.yaml, line 2: reveal: give true or false"],
    [yaml("title: a\ntitle: b"), "lab.yaml, line 3: it is not YAML"],
    [yaml("forbid: { sums: [lambda] }"), "line 2: lambda is not the name of a function"],
    [yaml("forbid: { sums: [math] }"), /the solution fails.*it uses math \(solution\/sums.py, line 24\)/s],
    [varied("while True: pass"), "hidden/sums.py, line 2: cases never returned"],
    [varied("while True: yield '1'"), "hidden/sums.py, line 4: ValueError: it yields over 1000 lines"],
    [varied("yield 3"), "hidden/sums.py, line 4: TypeError: it yields 3"],
    [varied("yield 'double(None)'"), /hidden\/sums.py, line 4: the solution fails.*TypeError/s],
    [varied("yield 'double(1)'\n    if random.random() < 0.1: yield 'while True: pass'"), /line 5: the solution fails.*while True: pass.*never returned/s],
    [varied("yield 'Pair(1, 2)'"), "line 4: Pair(1, 2) shows <sums.Pair object"],
    [varied("yield 'n = double(1)'"), "line 2: cases checks nothing"],
  ])("is refused, with its file and line: %#", async (change, message) => {
    const error = await openLab(folderOf({ ...LAB, ...change }), NO_SANDBOX).catch((thrown) => thrown);
    expect([error instanceof InputError, error.message]).toEqual([true, message instanceof RegExp ? expect.stringMatching(message) : expect.stringContaining(message)]);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("lab verify", () => {
  it.each(["memory", "geometry", `${ROOT}examples/averages`])("finds %s fit", async (lab) => {
    expect(await report(lab)).toMatch(/solution scores 10.00.\nThe starter scores 0.00.\n.*This lab is fit/s);
  });

  it("names the methods that a retry cannot replace", async () => {
    const lab = { ...LAB, "solution/sums.py": SOLUTION.replace("return 2\n", "self._n = 2\n        return self._n\n") };
    expect(await report(folderOf(lab))).toMatch(/cannot stand in.*: Pair.__len__.\nThis lab is fit/);
    const standIn = "class Pair:\n    def __len__(self): return 2";
    expect(await report(folderOf({ ...lab, "stand-ins/sums.py": standIn }))).not.toContain("stand in");
  });

  it.each([
    ["a solution that fails", { "solution/sums.py": HARD_CODED["sums.py"] }, "hidden/sums.txt, line 2: the solution fails"],
    ["a starter that is the solution", { "starter/sums.py": SOLUTION }, "The starter scores 10.00. It should score 0"],
    ["a mistake that is not caught", { "mistakes/same/sums.py": SOLUTION }, "mistakes/same scores 10.00. It should score under 10"],
    ["a mistake that would fail only for a file that it lacks", { "solution/more.py": "N = 1", "tests/more.txt": ">>> import more\n>>> more.N\n1\n", "mistakes/same/sums.py": SOLUTION }, "mistakes/same scores 10.00"],
    ["a solution that depends on the time", { "solution/sums.py": `${SOLUTION}\nimport time\nnow = time.time_ns\n`, "hidden/sums.py": VARIED.replace(/f"double.*/, '"__import__(\'sums\').now()"') }, "It should score 10"],
  ])("finds %s unfit", async (_, change, message) => {
    const text = await report(folderOf({ ...WHOLE, ...change }));
    expect(text).toContain(message);
    expect(text).toMatch(/not fit to mark with.$/);
  });
});

describe.skipIf(!HAS_PYTHON)("a handout", () => {
  it("has the headers, docstrings and constants that the tests use, and no helper", async () => {
    const files = await starter(folderOf(WHOLE));
    expect(Object.keys(files)).toEqual(["data/notes.md", "sums.py", "test-sums.txt"]);
    expect(files["sums.py"].split("\n\nif __name__")[0]).toBe(`"""Some sums."""

LIMIT = 10


def double(n: int, by=LIMIT) -> int:
    """Twice n."""
    raise NotImplementedError("double is not written yet")


class Pair:
    def __init__(self, a, b):
        raise NotImplementedError("__init__ is not written yet")

    def __len__(self):
        raise NotImplementedError("__len__ is not written yet")
`);
  });

  it("is a lab too, which holds nothing hidden and says that the mark may differ", async () => {
    const handout = folderOf();
    await writeStarter(folderOf(WHOLE), NO_SANDBOX, handout);
    expect(JSON.stringify(filesIn(handout))).not.toMatch(
      /_twice|SECRET|any_number|hidden1|4321|n \* n/,
    );
    expect(weightsOf(await opened(handout))).toEqual({ "sums.1": 2, "sums.2": 1 });
    expect(await marked(handout, HARD_CODED)).toMatchObject({
      ...FULL_MARKS,
      text: expect.stringContaining("your real mark may differ"),
    });
    const printing = { "sums.py": SOLUTION.replace("return _twice(n)", "print(_twice(n))") };
    expect((await marked(handout, printing)).failed).toEqual(["sums.1"]);
  });

  it("of a built-in lab only names it, and a copy has everything", async () => {
    const [handout, copy] = [folderOf(), folderOf()];
    await writeStarter("memory", NO_SANDBOX, handout);
    await copyLab(handout, copy);
    expect(Object.keys(filesIn(handout))).toEqual([
      ".tapete/built-in",
      "memory.md",
      "memory.py",
      "tests-memory.txt",
    ]);
    expect(filesIn(copy)).toEqual(filesIn(`${ROOT}labs/memory`));
    await expect(copyLab("memory", copy)).rejects.toThrow("exists");
  });
});
