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
