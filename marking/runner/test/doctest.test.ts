import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { inPython } from "../../judge/test/in-python.js";
import { folderOf, marked } from "./work.js";

describe.skipIf(!HAS_PYTHON)("beside Python's doctest", () => {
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
