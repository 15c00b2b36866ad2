// A course's own unittest and pytest files.
import { describe, expect, it } from "vitest";
import { HAS_PYTEST, HAS_PYTHON } from "../../../config/toolchains.js";
import { filesIn, folderOf, FULL_MARKS, handoutOf, marked, onF5, opened, report } from "./work.js";

const RULE = "year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)";
const leap = (body = `return ${RULE}`, after = "") => ({
  "leap.py": `def leap(year):\n    ${body}\n${after}`,
});
const TESTS = `import unittest
from leap import leap

class Plain(unittest.TestCase):
    def test_a_fourth(self):
        self.assertIs(leap(1996), True)

    def test_century(self):
        """A century is no leap year."""
        for year in (1800, 1900):
            with self.subTest(year=year):
                self.assertIs(leap(year), False)

    def test_same(self):
        self.assertIs(leap(2000), True)

    @unittest.skip("an extra")
    def test_julian(self):
        self.fail()

class Second(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.answer = leap(2004)

    def test_same(self):
        self.assertIs(self.answer, True)
`;

// prettier-ignore
describe.each([
  ["unittest", HAS_PYTHON, TESTS],
  ["pytest", HAS_PYTEST, TESTS.replace("import unittest", "import unittest, pytest")],
])("a file that %s runs", { concurrent: true }, (_, canRun, tests) => {
  const files = { "solution/leap.py": leap()["leap.py"], "tests/leap_test.py": tests, "tests/__init__.py": "", "lab.yaml": "seconds: 0.5" };
  const lab = folderOf(files);
  const inYear = (year, statement) => leap(`if year == ${year}:\n        ${statement}\n    return ${RULE}`);

  it.runIf(canRun)("has a check for each test that is not skipped", async () => {
    expect((await opened(lab)).checks.map(({ id, title }) => `${id}: ${title}`)).toEqual([
      "leap.a_fourth: a fourth", "leap.century: A century is no leap year.", "leap.Plain.same: same", "leap.Second.same: same",
    ]);
  });

  it.runIf(canRun).each([
    ["a subtest that fails", inYear(1900, "return True"), "leap.century", /self.assertIs\(leap\(year\), False\)\n.*year ?= ?1900.*\n.*\n +got: +AssertionError: True is not False/],
    ["an error", inYear(1996, "1 / 0"), "leap.a_fourth", /ZeroDivisionError.*\n\n +leap.py, line 3:/],
    ["a hang", inYear(1996, "while True: pass"), "leap.a_fourth", /def test_a_fourth.*\n.*leap\(1996\).*\n.*\n +got: +it never returned/],
    ["an exit", inYear(1996, "exit()"), "leap.a_fourth", /SystemExit/],
    ["an interrupt", inYear(1996, "raise KeyboardInterrupt"), "leap.a_fourth", /KeyboardInterrupt|did not run/],
    ["the end of the process", inYear(2000, "__import__('os')._exit(0)"), "leap.Plain.same", /it ended the process/],
    ["a skip", inYear(2000, "raise __import__('unittest').SkipTest"), "leap.Plain.same", /was skipped/],
    ["an error in a class's set-up", inYear(2004, "1 / 0"), "leap.Second.same", /cls.answer = leap\(2004\)/],
    ["a hang in a class's set-up", inYear(2004, "while True: pass"), "leap.Second.same", /it never returned/],
  ])("loses one test for %s", async (_, work, id, shown) => {
    expect(await marked(lab, work)).toMatchObject({ failed: [id], review: [], text: expect.stringMatching(shown) });
  });

  it.runIf(canRun)("skips the work's test code as it loads", async () => {
    const mark = await marked(lab, leap(undefined, "print(leap(int(input())))\nwhile True: pass"));
    expect(mark).toMatchObject({ ...FULL_MARKS, text: expect.stringContaining("line 3 was skipped: it asks for input") });
  });

  it.runIf(canRun).each([
    [{ "leap.py": "def Leap(year): pass" }, "Is Leap meant to be leap?"],
    [{ "leap.py": "def leap(year)" }, "leap.py, line 1:"],
    [{}, "leap.py was not handed in"],
  ])("cannot load %j, and says why once", async (work, shown) => {
    const { score, text } = await marked(lab, work);
    expect([score, text.match(/expected:|not handed in/g).length, text]).toEqual([0, 1, expect.stringContaining(shown)]);
  });

  it.runIf(canRun)("has a handout that holds nothing hidden, and runs it on F5", async () => {
    const hidden = "import unittest\nfrom leap import leap\nclass T(unittest.TestCase):\n    def test_far(self): self.assertFalse(leap(4300))";
    const whole = folderOf({ ...files, "hidden/test_leap.py": hidden, "lab.yaml": "reveal: false" });
    const { failed, text } = await marked(whole, inYear(4300, "return True"));
    expect([failed, text.includes("4300")]).toEqual([["leap.far"], false]);

    const handout = await handoutOf(whole);
    expect(JSON.stringify(filesIn(handout))).not.toMatch(/4300|test_far|% 4/);
    expect([(await marked(handout, filesIn(handout))).score, (await marked(handout, leap())).score]).toEqual([0, 10]);
    expect(await onF5(handout, "leap.py")).toContain("leap is not written yet");
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTEST).concurrent("plain pytest functions", () => {
  const lab = folderOf({
    "solution/leap.py": leap()["leap.py"],
    "tests/conftest.py": "import pytest\n@pytest.fixture(params=[1996, 1900])\ndef year(request):\n    yield request.param",
    "tests/test_leap.py": "from leap import leap\n\ndef test_years(year, tmp_path):\n    assert leap(year) is (year == 1996)\n\ndef test_quiet(capsys):\n    assert leap(2000) and not capsys.readouterr().out",
  });

  it("may take their parameters from the work", async () => {
    const tests = "import pytest\nfrom leap import leap\n@pytest.mark.parametrize('f', [leap])\ndef test_it(f):\n    assert f(2000)";
    const own = folderOf({ "solution/leap.py": leap()["leap.py"], "tests/test_leap.py": tests });
    expect(await marked(own, { "leap.py": `leap = lambda year: ${RULE}` })).toMatchObject(FULL_MARKS);
  });

  it("make one check of all their parameters, which earns the share that pass", async () => {
    expect(await marked(lab, leap("return year % 4 == 0"))).toMatchObject({ score: 7.5, text: expect.stringMatching(/# year = 1900\n.*\n +got: +AssertionError: assert True is/) });
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("unit tests that run a program in a folder", () => {
  const PROGRAM = 'answer = 2 * int(input("n: "))\nprint(answer)\n';
  const files = {
    "solution/src/__init__.py": "",
    "solution/src/twice.py": PROGRAM,
    "given/kit/__init__.py": "from .run import output_of",
    "given/kit/run.py": "import importlib, sys\ndef output_of(name):\n    sys.modules.pop(name, None)\n    try: importlib.import_module(name)\n    except Exception: return 'It did not run'\n    return sys.stdout.getvalue()",
    "tests/test_twice.py": "import unittest\nfrom unittest.mock import patch\nfrom kit import output_of\nclass T(unittest.TestCase):\n    def test_four(self):\n        with patch('builtins.input', return_value='4'):\n            answer = output_of('src.twice')\n        self.assertEqual(answer, '8\\n')\n        self.assertIn('input', open('src/twice.py').read())",
  };
  const lab = folderOf(files);

  it.each([{ "twice.py": PROGRAM }, { "part 1/src/Twice.py": PROGRAM }, { "ex.py": PROGRAM }, { "twice.py": `from run import N\n${PROGRAM.replace("2", "N")}`, "run.py": "N = 2" }])("find it in %j", async (work) => {
    expect(await marked(lab, work)).toMatchObject(FULL_MARKS);
  });

  it("may build on another file of tests", async () => {
    const hidden = "import test_twice\nclass U(test_twice.T):\n    def test_again(self): self.test_four()";
    const { score, results } = await marked(folderOf({ ...files, "hidden/twice_test.py": hidden }), { "twice.py": PROGRAM });
    expect([score, results.map(({ id }) => id)]).toEqual([10, ["twice.four", "twice.again"]]);
  });

  it("skip none of it, and show the line of an error that the test caught", async () => {
    expect(await marked(lab, { "twice.py": `${PROGRAM}1 / 0` })).toMatchObject({ score: 0, text: expect.stringMatching(/It did not run[^]*ZeroDivisionError.*\n\n +twice.py, line 3:/) });
  });

  it("leave to review what needs a package", async () => {
    expect((await marked(lab, { "twice.py": `import absent_package\n${PROGRAM}` })).review).toEqual(["twice.four"]);
  });

  it("get a starter in that folder, with none of the answer", async () => {
    const handout = await handoutOf(lab);
    expect(filesIn(handout)["src/twice.py"]).toBe("# Write your program here.\n");
    expect(await marked(handout, { "twice.py": PROGRAM })).toMatchObject(FULL_MARKS);
  });

  it("are refused with their line, if the solution fails one", async () => {
    const text = await report(folderOf({ ...files, "solution/src/twice.py": "print(9)" }));
    expect(text).toMatch(/tests\/test_twice.py, line 8: the solution fails/);
  });
});

// prettier-ignore
describe.concurrent("tests as courses write them", () => {
  const RECT = "def area(w, h): return w * h\ndef border(w, h): return 2 * (w + h)\n";
  const labOf = (tests, more = {}) => folderOf({ "solution/rect.py": RECT, "tests/test_rect.py": tests, ...more });
  const inClass = (...methods) => `import unittest\nclass T(unittest.TestCase):\n${methods.map((each) => `    def ${each}\n`).join("")}`;
  const BOTH = inClass("test_area(self): self.assertEqual(area(2, 3), SIX)", "test_border(self): self.assertIsNotNone(border)");

  it.for([["unittest", HAS_PYTHON], ["pytest", HAS_PYTEST]])("under %s, have helpers, and lose only the tests of an absent name", async ([name, canRun], { skip }) => {
    skip(!canRun);
    const lab = labOf(`import ${name}\nfrom .values import SIX\nfrom rect import area, border\n${BOTH}`, { "tests/values.py": "SIX = 6" });
    const work = { "rect.py": RECT.replace("border", "boarder"), "code.py": "1 / 0", "conftest.py": "1 / 0" };
    for (const each of [lab, await handoutOf(lab)])
      expect(await marked(each, work)).toMatchObject({ failed: ["rect.border"], text: expect.stringContaining("Is boarder meant to be border?") });
  });

  it.for([["unittest", HAS_PYTHON], ["pytest", HAS_PYTEST]])("under %s, are nowhere on the disk if hidden, and are repeated alone", async ([name, canRun], { skip }) => {
    skip(!canRun);
    const tests = (body) => `import ${name}, math, os, rect\n${inClass(`test_it(self): ${body}`)}`;
    const lab = labOf(tests("assert rect.area(1, 1) == 1"), { "hidden/rect_test.py": tests("assert math.e > 2 and os.path.exists(os.path.dirname(__file__) + '/rect.py') and rect.border(1, 1) == 4") });
    const spy = "import glob, math\nseen = lambda: glob.glob('../**/rect_test*', recursive=True)\nAT_FIRST = seen()\ndef area(w, h): math.e = 0; return 1\ndef border(w, h): return AT_FIRST or seen() or 4";
    expect(await marked(lab, { "rect.py": spy })).toMatchObject(FULL_MARKS);
  });

  it.runIf(HAS_PYTHON)("may run the work by its #! line, with its helper beside it", async () => {
    const lab = folderOf({ "solution/p.py": "#!/usr/bin/env python3\nprint(1)", "tests/test.py": `import subprocess\n${inClass("test_it(self): assert subprocess.getoutput('./p.py') == '1'")}` });
    expect(await marked(lab, { "w/p.py": "#!/usr/bin/env python3\r\nfrom lib.util import N\r\nprint(N)", "w/lib/util.py": "N = 1" })).toMatchObject(FULL_MARKS);
  });

  it.runIf(HAS_PYTHON)("earn the share of their subtests, less one that the solution skips", async () => {
    const lab = labOf(`from rect import area\n${inClass("test_it(self):\n        for n in range(5):\n            with self.subTest(n): self.assertEqual(area(n, 2), 2 * n) if n else self.skipTest('')")}`);
    expect((await marked(lab, { "rect.py": "def area(w, h): return min(w * h, 6)" })).score).toBe(7.5);
  });

  it.runIf(HAS_PYTHON)("are doubted if one hides another, or if nothing asserts", async () => {
    const lab = labOf(`from rect import area\n${inClass("test_a(self): area(1, 1)", "test_a(self): print(area(1, 2))")}`);
    expect((await opened(lab)).warnings).toEqual([expect.stringContaining("T.test_a is defined twice"), expect.stringContaining("nothing in it asserts")]);
    expect((await marked(lab, { "rect.py": RECT })).review).toEqual(["rect.a"]);
    const helped = labOf(`from rect import area\nfrom same import same\n${inClass("test_a(self): same(area(1, 1), 1)")}`, { "tests/same.py": "def same(a, b):\n    if a != b: raise ValueError" });
    expect((await opened(helped)).warnings).toEqual([]);
  });

  it.runIf(HAS_PYTEST)("show a parameter as it came, and long values where they differ", async () => {
    const lab = labOf("import pytest\nfrom rect import area\n@pytest.mark.parametrize('typed', [[2, 3]])\ndef test(typed):\n    assert [*range(500), area(typed.pop(), typed.pop())] == [*range(500), 6]");
    const { text } = await marked(lab, { "rect.py": "def area(w, h): return 5" });
    expect([text, text]).toEqual([expect.stringMatching(/# typed = \[2, 3\][^]*499,\s+5\] == …[^]*499,\s+6\]/), expect.not.stringContaining("-v")]);
  });

  it.runIf(HAS_PYTEST).each([
    ["def test_it(absent): assert 1", {}, /test_rect.py, test_it: the solution fails on def test_it.*fixture 'absent' not found/],
    ["from solution.rect import area\nimport util\ndef test_it(): assert 1", { "util.py": "" }, /it imports (solution|util), and \S+ is not beside the work/],
  ])("are refused with the cause: %j", async (tests, more, message) => {
    await expect(opened(labOf(tests, more))).rejects.toThrow(message);
  });
});
