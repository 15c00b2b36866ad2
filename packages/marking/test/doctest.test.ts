// We split and judge examples as Python's own doctest does, but for the differences in the manual.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { Source } from "../src/hand-in/hand-in.js";
import { LabError } from "../src/lab/error.js";
import { piecesOf } from "../src/suites/examples/doctest-file.js";
import { isWanted } from "../src/suites/examples/matching.js";
import { folderOf, marked } from "./work.js";

/** Applies a Python function to each of some values. */
function inPython(definition, values) {
  const program = `import doctest, json, sys\n${definition}\nprint(json.dumps([f(x) for x in json.load(sys.stdin)]))`;
  return JSON.parse(execFileSync("python3", ["-c", program], { input: JSON.stringify(values) }));
}

const samples = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });
const textOf = (pieces, joint, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((each) => each.join(joint));

describe.skipIf(!HAS_PYTHON)("beside Python's doctest", () => {
  it("we split a file into the same examples, and refuse the same files", () => {
    // prettier-ignore
    const lines = [
      ">>> f(1)", ">>> f(2)", ">>> for x in y:", "...     g(x)", "...", ">>>", ">>> # aside", "1", "two words", "", "", "  ",
      "<BLANKLINE>", "Traceback (most recent call last):", "  File x", "ValueError: no", "  >>> h()", "  2", "\t>>> t()", "\t3",
      ">>>tight", "...tight", ">>> f()  # doctest: +SKIP", ">>> f()  #doctest: +ELLIPSIS, -SKIP", ">>> f()  # doctest: +NONE",
      ">>> # doctest: +SKIP", ">>> '# doctest: +NONE'",
    ];
    const files = samples(textOf(lines, "\n", 7), 4000).map((text) => `${text}\n`);
    const theirs = inPython(
      `def f(text):
    try: examples = doctest.DocTestParser().get_examples(text)
    except ValueError: return "refused"
    return [[e.lineno + 1, e.source.rstrip(), e.want, e.exc_msg] for e in examples if not e.options.get(doctest.SKIP)]`,
      files,
    );
    const ours = files.map((text) => {
      try {
        return piecesOf(new Source("t.txt", Buffer.from(text)))
          .filter(({ kind }) => kind === "example")
          .map(({ example: { line, code, want, exception } }) => [
            line,
            code,
            want,
            exception ?? null,
          ]);
      } catch (error) {
        if (error instanceof LabError) return "refused";
        throw error;
      }
    });
    files.forEach((text, at) => expect([text, ours[at]]).toEqual([text, theirs[at]]));
    const isTraceback = (examples) => examples !== "refused" && examples.some((each) => each[3]);
    expect([ours.includes("refused"), ours.some(isTraceback)]).toEqual([true, true]);
  });

  it("we take the same output for right, under every directive", () => {
    const output = (pieces) => textOf(pieces, "", 4).map((text) => text.replace(/[^\n]$/, "$&\n"));
    const plain = ["a", "b", " ", "\n", "1", "0", "True", "False"];
    // prettier-ignore
    const flags = fc.subarray(["ELLIPSIS", "NORMALIZE_WHITESPACE", "DONT_ACCEPT_BLANKLINE", "DONT_ACCEPT_TRUE_FOR_1"]);
    const cases = samples(
      fc.tuple(output([...plain, "...", "<BLANKLINE>"]), output(plain), flags),
      20_000,
    );
    const theirs = inPython(
      "def f(x): return doctest.OutputChecker().check_output(x[0], x[1], sum(getattr(doctest, name) for name in x[2]))",
      cases,
    );
    const differing = cases.filter(
      ([want, got, names], at) =>
        isWanted({ want, directives: new Set(names) }, got) !== theirs[at],
    );
    expect(differing).toEqual([]);
    expect(cases.filter(([want, got], at) => theirs[at] && want !== got).length).toBeGreaterThan(
      100,
    );
  });

  it("we fail the same examples of a file that uses all that it can", async () => {
    const tests = `Some prose.

    >>> from shapes import *
    >>> for n in (1, 2):
    ...     print(row(n), end="")
    ...     print()
    #
    ##
    >>> draw(2)
    ##
    <BLANKLINE>
    ##
    >>> row(30)  # doctest: +ELLIPSIS
    '##...#'
    >>> len(_)
    30
    >>> row(-1)
    Traceback (most recent call last):
      ...
    shapes.BadSize: -1
    >>> row(-2)  # doctest: +IGNORE_EXCEPTION_DETAIL
    Traceback (most recent call last):
    BadSize: whatever
    >>> row(0)  # doctest: +SKIP
    'not run'
    >>> row(1) == '#'
    1
    >>> assert row(3) == '###'
`;
    const solution = `class BadSize(Exception): pass
def row(n):
    if n < 0: raise BadSize(n)
    return '#' * n
def draw(n): print(row(n), '', row(n), sep='\\n')
`;
    const lab = folderOf({ "tests/shapes.txt": tests, "solution/shapes.py": solution });
    const changes = [
      ["", ""],
      ["'#' * n", "'#' * min(n, 2)"],
      ["BadSize(n)", "BadSize('no')"],
      ["BadSize(n)", "ValueError(n)"],
      ["'', ", ""],
    ];
    const works = changes.map((change) => solution.replace(...change));
    const theirs = inPython(
      `import types
def f(x):
    sys.modules["shapes"] = module = types.ModuleType("shapes")
    exec(x[1], vars(module))
    test = doctest.DocTestParser().get_doctest(x[0], {}, "t", None, 0)
    checked = [e for e in test.examples if (e.want or "assert" in e.source) and not e.options.get(doctest.SKIP)]
    failed = []
    class Runner(doctest.DocTestRunner):
        def report_failure(self, out, test, example, got): failed.append(f"shapes.{checked.index(example) + 1}")
        report_unexpected_exception = report_failure
    Runner(verbose=False).run(test)
    return failed`,
      works.map((work) => [tests, work]),
    );
    const ours = [];
    for (const work of works) ours.push((await marked(lab, { "shapes.py": work })).failed);
    expect(ours).toEqual(theirs);
    expect(theirs.map(({ length }) => length > 0)).toEqual([false, true, true, true, true]);
  });
});

describe("output that differs only in its form", () => {
  const passes = (want, got) => isWanted({ want: `${want}\n`, directives: new Set() }, got);

  it.each([
    ["{1, 2, 3}", "{3, 1, 2}"],
    ["[{'a': {1, 2}, 'b, c': ()}]", "[{'b, c': (), 'a': {2, 1}}]"],
    ["{ a: 1, b: 2 }", "{ b: 2, a: 1 }"],
    ["(0.3, 1e+20)", "(0.30000000000000004, 1.0000000000001e+20)"],
    ["Total: 1.0", "Total: 0.9999999999999999"],
  ])("passes as %s and %s do", (want, got) => expect(passes(want, got)).toBe(true));

  it.each([
    ["[1, 2]", "[2, 1]"],
    ["{1: 2, 3: 4}", "{1: 4, 3: 2}"],
    ["{1, 2}", "{1, 1}"],
    ["{1, 2}", "{1, 2"],
    ["'{1, 2}'", "'{2, 1}'"],
    ["0.3", "0.300001"],
    ["2.0", "2"],
    ["2.50", "2.5"],
    ["0.0", "1e-17"],
    ["'0.3'", "'0.30000000000000004'"],
    ["10000000000.5", "10000000020.5"],
  ])("does not pass as %s and %s", (want, got) => expect(passes(want, got)).toBe(false));
});
