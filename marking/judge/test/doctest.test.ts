// We split and judge examples as Python's own doctest does, but for the differences in the manual.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { LabError } from "../src/lab/error.js";
import { Source } from "../src/model/source.js";
import { piecesOf } from "../src/suites/examples/doctest-file.js";
import { isWanted } from "../src/suites/examples/matching.js";
import { inPython } from "./in-python.js";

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
        return piecesOf(new Source("t.txt", text))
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

  it("an exact check takes the same output for right, and any other no less", () => {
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
    const differing = cases.filter(([want, got, names], at) => {
      const passes = (isExact) => isWanted({ want, directives: new Set(names) }, got, isExact);
      return passes(true) !== theirs[at] || (theirs[at] && !passes(false));
    });
    expect(differing).toEqual([]);
    expect(cases.filter(([want, got], at) => theirs[at] && want !== got).length).toBeGreaterThan(
      100,
    );
  });
});
