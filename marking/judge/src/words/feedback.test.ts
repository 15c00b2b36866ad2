import { describe, expect, it } from "vitest";
import { markSheet, sheetOf, STARTER } from "../../test/sheet.js";
import { LANGS } from "../model/lang.js";
import { PASSED, unusable } from "../model/outcome/outcome.js";
import { adjusted } from "../score/adjustment.js";
import { inEnglish } from "./english.js";
import { revealed } from "./feedback.js";
import { markJson } from "./mark-json.js";
import { markLines } from "./mark-lines.js";
import { feedbackPage } from "./pages/feedback-page.js";
import { sayIn } from "./say-in.js";

const terminal = (mark, say = inEnglish) =>
  markLines(mark, say)
    .map(({ text }) => text)
    .join("\n");
const page = (mark, say = inEnglish) => feedbackPage({ name: "Ana" }, adjusted(mark, []), say, "");

/** The same lab, with some more checks, and some other outcomes. */
const changed = (lab, checks, judge) => ({
  ...lab,
  checks: [...lab.checks, ...checks],
  async judge(work, attachments) {
    const outcomeOf = await lab.judge(work, attachments);
    return (id) => judge(id) ?? outcomeOf(id);
  },
});

describe("a sheet's feedback", async () => {
  const mark = await markSheet(sheetOf(["ex1", "ex2", "ex3", "ex4", "ex5"]), {
    "ex1.py": '"a b"',
    "e2.py": '"a"',
    "ex4.py": STARTER,
    "ex5.py": "raise NotImplementedError\nother = 1",
  });

  it("goes by exercise, with one line for one that is missing or not written", () => {
    expect(terminal(mark)).toBe(`Score: 3.00 of 10

ex1: 2.00 of 2.00

ex2: 1.00 of 2.00
  Failed: The second
    run(b)
    expected: it to work
    got:      <wrong>

    e2.py, line 1:
      "a"
  e2.py is taken for ex2.py.

ex3: 0.00 of 2.00. ex3.py was not handed in.
ex4: 0.00 of 2.00. ex4.py is not written yet.
ex5: 0.00 of 2.00. ex5.py is not written yet, at line 1.`);
  });

  it("is the same on the page, which has no id and no weight", () => {
    expect(page(mark)).toMatch(
      /ex1: 2.00 of 2.00.*ex2: 1.00 of 2.00.*run\(b\).*&lt;wrong&gt;.*ex3: 0.00 of 2.00. ex3.py was not handed in.<\/h2>\s*<\/section>/s,
    );
    expect(page(mark)).not.toMatch(/ex\d\.[ab]|weight/i);
  });

  it("has its parts in JSON", () => {
    expect(markJson(mark, inEnglish).parts.slice(1, 3)).toEqual([
      { id: "ex2", score: 5, share: 0.2 },
      { id: "ex3", score: 0, share: 0.2 },
    ]);
  });
});

it("does not count a ban that was kept, and explains one that was not", async () => {
  const ban = {
    id: "ex.forbidden",
    title: { kind: "forbids", names: ["max"] },
    weight: 0,
    isEssential: true,
  };
  const broken = unusable(
    { kind: "toAvoid", names: ["max"] },
    { kind: "usesForbidden", name: "max" },
  );
  const markWith = (outcome, text) =>
    markSheet(
      changed(sheetOf(["ex"]), [ban], (id) => (id === ban.id ? outcome : undefined)),
      { "ex.py": text },
    );
  expect(page(await markWith(PASSED, '""'))).toContain("0 of 2 checks passed");
  expect(page(await markWith(broken, '"a b"'))).toMatch(
    /ex: 5.00 of 10.00.*it uses max.*at most half.*2 of 3 checks passed/s,
  );
});

it("tells of a retry after the fault that it was for", async () => {
  const retry = { kind: "passedInRetry", ids: ["ex1.b", "ex2.b"], waitsOn: ["ex2.a"] };
  const lab = sheetOf(["ex1", "ex2"]);
  const mark = await markSheet(lab, { "ex1.py": '"a b"', "ex2.py": '"b"' });
  expect(terminal({ ...mark, notes: [retry] })).toMatch(
    /^Score.*\n\nex1.*\n\nex2[^]*run\(a\)[^]*\n {4}2 more checks need this fixed too, but you lose points for it only once.$/,
  );
});

it("shows the share that a failed check has earned", async () => {
  const lab = sheetOf(["ex"]);
  const { results } = await markSheet(lab, { "ex.py": '"a"' });
  const mark = await markSheet(
    changed(lab, [], (id) => (id === "ex.b" ? { ...results[1], earned: 0.75 } : undefined)),
    { "ex.py": '"a"' },
  );
  expect(markJson(mark, inEnglish)).toMatchObject({
    score: 8.75,
    checks: [{ earned: 1 }, { earned: 0.75 }],
  });
  expect(terminal(mark)).toContain("ex: 8.75 of 10.00");
});

it.each(['"a"', '"?"'])(
  "hides a hidden case's name and input from the student of %s alone",
  async (text) => {
    const lab = sheetOf(["p"], ["a", "renta-30000", "renta-30001"]);
    const essential = {
      ...lab,
      checks: lab.checks.map((check) => ({
        ...check,
        isEssential: true,
        weight: check.id === "p.a" ? 9 : 1,
      })),
    };
    const mark = await markSheet(essential, { "p.py": text });
    for (const say of LANGS.map(sayIn))
      expect(terminal(mark, say) + page(mark, say)).not.toContain("3000");
    expect(terminal(revealed(mark))).toMatch(/run\(renta-30000\).*run\(renta-30001\)/s);
  },
);

it("sets own words beside the solution's once, and never for a hidden case", async () => {
  const mark = await markSheet(sheetOf(["p"], ["a", "b", "secret"]), { "p.py": '"sure"' });
  expect(terminal(mark)).toMatch(
    /p: from 0.00 to 10.00 of 10.00\n {2}To review: p gives .*\n {4}run\(a\)\n {4}expected: Sum: a\n {4}got: +<sure> a$/,
  );
  expect(page(mark).match(/&lt;sure&gt; \w+/g)).toEqual(["&lt;sure&gt; a"]);
  expect(markJson(mark, inEnglish).checks.map(({ actual }) => actual)).toEqual([
    "<sure> a",
    "<sure> b",
    undefined,
  ]);
});

it("tells of wording only where the words are at fault", async () => {
  const lab = sheetOf(["p"], ["a"]);
  const { results } = await markSheet(lab, { "p.py": '""' });
  const wording = { id: "p.wording", title: { kind: "wording" }, weight: 1 };
  const pageWith = async (symptom) => {
    const outcome = { status: "failed", fault: { ...results[0].fault, symptom } };
    return page(
      await markSheet(
        changed(lab, [wording], (id) => (id === wording.id ? outcome : undefined)),
        { "p.py": '""' },
      ),
    );
  };
  expect(await pageWith("a")).not.toMatch(/very words|more check/);
  expect(await pageWith("wording")).toContain("Failed: has the very words");
});
