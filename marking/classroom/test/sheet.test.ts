import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@tapete/judge/model";
import { describe, expect, it, vi } from "vitest";
import { sheetOf, STARTER } from "../../judge/test/sheet.js";
import { filesIn, folderOf } from "../../runner/test/work.js";
import { fileOf, markQuiz, QUIZ } from "./quiz.js";

/** A class, and the output that release ea45100 wrote for it. Never edit it. */
const RELEASED = JSON.parse(readFileSync(new URL("released/sheet.json", import.meta.url), "utf8"));

const labOf = (parts, names, digest = "week 1") => ({ ...QUIZ, ...sheetOf(parts, names), digest });
const LAB = labOf(["ex1", "ex2"]);
const CLASS = {
  "ana/ex1.py": '"a b" # ana',
  "ana/ex2.py": '"a" # ana',
  "bo/ex1.py": '"?" # bo',
  "bo/ex2.py": STARTER,
  "cai/ex2.py": '"a b" # cai',
};
const mark = (classes, options) => markQuiz(classes, { lab: LAB, ...options });
const anew = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `${text} # 2`]));
const columns = ({ table }, ...names) =>
  table("marks.csv").map((row) => names.map((name) => row[name]).join("|"));

describe("a sheet", () => {
  it("has a column for each exercise, after the others", async () => {
    const run = await mark(CLASS);
    expect(run.read("marks.csv")).toMatch(
      /^student,id,score,status,notes,ex1.a,ex1.b,ex2.a,ex2.b,ex1,ex2\r/,
    );
    expect(columns(run, "ex1", "ex2")).toEqual(["10.00|5.00", "|0.00", "0.00|10.00"]);
  });

  it("takes an appeal in one cell, which settles that exercise's review", async () => {
    const run = await mark(CLASS, { adjust: fileOf("student,ex1,EX2\nana,,8\nbo,6,\ncai,10,") });
    expect(columns(run, "score", "status", "ex1", "ex2")).toEqual([
      "9.00|marked|10.00|8.00",
      "3.00|marked|6.00|0.00",
      "10.00|marked|10.00|10.00",
    ]);
    expect(run.page(0)).toMatch(/gave ex2 8.00 of 10.*ex2: 4.00 of 5.00/s);
    expect(run.page(1) + run.summary + run.read("marks.csv")).not.toContain("To review");
    expect(run.page(2)).toContain("ex1: 5.00 of 5.00</h2>");
  });

  it("keeps an exercise that is named as a column apart from that column", async () => {
    const [lab, work] = [labOf(["Score", "add"]), { "ana/Score.py": '"a"', "bo/add.py": '"a"' }];
    const run = await mark(work, { lab, adjust: fileOf("student,add,part:add\nana,-1,10") });
    expect(columns(run, "score", "part:Score", "part:add")).toEqual([
      "6.50|5.00|10.00",
      "2.50|0.00|5.00",
    ]);
  });

  it("goes by exercise in Moodle's comment", async () => {
    const worksheet = fileOf(
      "Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 1,ana,,10,\nParticipant 2,cai,,10,",
    );
    const { table } = await mark(CLASS, { worksheet });
    expect(table("worksheet.csv").map((row) => row["Feedback comments"])).toEqual([
      "By exercise: «ex1: 5.00 of 5.00 | ex2: 2.50 of 5.00 (Failed: The second)»",
      "By exercise: «ex1: 0.00 of 5.00. ex1.py was not handed in. | ex2: 5.00 of 5.00»",
    ]);
  });

  it("rises when a missing exercise is sent late", async () => {
    const run = await mark([CLASS, { "cai/e1.py": '"a"' }]);
    expect(run.brief.at(-1)).toBe("cai||7.50");
    expect(run.summary).toContain("from an earlier hand-in: cai (ex2.py)\n");
    expect(run.summary).not.toContain("lacks");
    expect(run.page(2)).toContain("ex2.py is taken from an earlier hand-in.");
  });
});

it("gathers own words under one heading for each exercise, until each is settled", async () => {
  const work = { "ana/ex1.py": '"sure"', "bo/ex1.py": '"unsure"', "cai/ex1.py": '"sure"' };
  const run = await mark(work, { adjust: fileOf("student,ex1\ncai,10") });
  expect(run.summary).toContain(`2 to review.
To review, since ex1 answers in its own words: ana; bo (may or may not be right)
  The solution prints: Sum: a
  ana prints: <sure> a
  bo prints: <unsure> a
  In lab.yaml, wording: { ex1: free } accepts their words, where the answers are surely right.
  In lab.yaml, wording: { ex1: fixed } fails them.
The work ran`);
  const [overview] = run.read("index.html").split("<h2>Scores");
  expect(overview).toMatch(
    /ex1: free.*Sum: a.*>ana<.*&lt;sure&gt; a.*>bo<.*may or may not.*&lt;unsure&gt; a/s,
  );
  expect(overview).not.toMatch(/>cai<|<h2>To review<|other words than/);
});

describe("index.html", () => {
  const partOf = (html, tag, id) =>
    new RegExp(`<${tag}[^>]* id="${id}">.*?</${tag}>`, "s").exec(html)[0];

  it("leads from each cell to that student's fault and code", async () => {
    const html = (await mark(CLASS)).read("index.html");
    const cells = [...html.matchAll(/<td class="number \w+"><a href="#(.*?)">(.*?)</g)];
    expect(cells.map(([, , text]) => text)).toEqual([
      "5.00",
      "2.50",
      "review",
      "starter",
      "missing",
      "5.00",
    ]);
    const article = partOf(html, "article", cells[1][1]);
    expect(article).toMatch(
      />ana<.*2.50 of 5.00.*run\(b\).*&lt;wrong&gt;.*<summary>ex2.py.*# ana/s,
    );
    expect(article).not.toContain("ex1.py");
    expect(html).not.toContain("Expected a file");
    const ids = html.match(/ id=".*?"/g);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it("has one exercise of every student together, right or wrong, and all their code for style", async () => {
    const lab = { ...LAB, byHand: [{ name: "style", weight: 1 }] };
    const views = (await mark(CLASS, { lab }))
      .read("index.html")
      .split('class="class-exercise"')
      .slice(1);
    const code = (view) =>
      [...view.matchAll(/<summary>(.*?)<.*?# (\w+)/gs)].map(([, file, who]) => `${who}/${file}`);
    expect(views.slice(0, 2).map(code)).toEqual([
      ["ana/ex1.py", "bo/ex1.py"],
      ["ana/ex2.py", "cai/ex2.py"],
    ]);
    expect(code(views[2])).toHaveLength(5);
  });

  it("says Moodle's usual status once, and any other beside its student", async () => {
    const rows = ["1,ana,Submitted", "2,bo,Draft", "3,cai,Submitted"].map(
      (row) => `Participant ${row},,10`,
    );
    const worksheet = fileOf(
      ["Identifier,Full name,Status,Grade,Maximum grade", ...rows].join("\n"),
    );
    const html = (await mark(CLASS, { worksheet })).read("index.html");
    expect(html.match(/Submitted/g)).toHaveLength(1);
    expect(html).toContain('bo</a><br><span class="quiet">Moodle: Draft');
  });

  it("shows the hidden faults that no student's page or comment does", async () => {
    const worksheet = fileOf(
      "Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 1,ana,,10,",
    );
    const run = await mark(CLASS, { lab: labOf(["ex1"], ["a", "renta-30000"]), worksheet });
    expect(run.page(0) + run.page(1) + run.read("worksheet.csv")).not.toContain("30000");
    expect(partOf(run.read("index.html"), "article", "part1-student1")).toContain(
      "run(renta-30000)",
    );
    expect(partOf(run.read("index.html"), "article", "part1-student2")).toContain(
      "run(renta-30000) waited",
    );
  });
});

describe("a later run into the same folder", () => {
  const WEEK_2 = labOf(["ex1", "ex2"], undefined, "week 2");

  async function expectRefusal(output, work, options) {
    const [before, progress] = [filesIn(output), vi.fn()];
    const error = await mark(work, { ...options, output, progress }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain("it holds the marks of another assignment");
    expect([filesIn(output), progress.mock.calls]).toEqual([before, []]);
  }

  it("is refused for next week's sheet, though its names are all the same", async () => {
    const adjust = fileOf("student,add\nana,-1");
    const { output } = await mark(CLASS, { adjust });
    await expectRefusal(
      output,
      { ...anew(CLASS), "cai/ex2.py": CLASS["cai/ex2.py"] },
      { lab: WEEK_2, adjust },
    );
  });

  it("is refused for another folder of the same clones", async () => {
    const clones = Object.fromEntries(
      ["ana/w1", "ana/w2", "bo/w1", "bo/w2"].map((folder) => [
        `${folder}/ex1.py`,
        `"a" # ${folder}`,
      ]),
    );
    const { output } = await mark(clones, { lab: { ...LAB, name: "w1" } });
    await expectRefusal(output, clones, { lab: { ...WEEK_2, name: "w2" } });
  });

  it("is taken for new work on the same lab, or the same work on a corrected one", async () => {
    const { output } = await mark({ "cai/ex2.py": CLASS["cai/ex2.py"], "dan/ex1.py": "" });
    expect((await mark(CLASS, { output, lab: WEEK_2 })).brief).toHaveLength(3);
    expect((await mark(anew(CLASS), { output, lab: WEEK_2 })).brief).toHaveLength(3);
  });

  it("keeps the marks that a corrected test changes, and says whose, and from what", async () => {
    const first = await mark(CLASS);
    const [{ output }, old] = [first, first.read("marks.csv")];
    const lab = labOf(["ex1", "ex2"], ["a"], "corrected");
    const second = await mark(CLASS, { output, lab });
    for (const text of [second.summary, second.read("index.html")])
      expect(text).toMatch(/has changed since the last run.*ana \(from 7.50 to 10.00\)(\n|<)/);
    expect(second.kept.map((path) => readFileSync(path, "utf8"))).toEqual([old]);
    expect((await mark(CLASS, { output, lab })).kept).toEqual([]);
  });

  it("keeps the marks when a student is dropped, and not when one is added", async () => {
    const { output } = await mark(CLASS);
    expect((await mark({ ...CLASS, "dan/ex1.py": "" }, { output })).kept).toEqual([]);
    expect((await mark(CLASS, { output })).kept).toEqual([expect.stringMatching(/marks.csv$/)]);
  });

  describe("that an earlier release wrote", () => {
    const { handIns, output: files } = RELEASED;
    const worksheet = () => fileOf(files["worksheet.csv"]);

    it("replaces that release's comments, and lists the scores that change", async () => {
      const run = await mark(handIns, { output: folderOf(files), worksheet: worksheet() });
      expect(
        run
          .table("worksheet.csv")
          .map((row) => row["Feedback comments"].replace(/By exercise: «.*»/, "OURS")),
      ).toEqual(["OURS", "See me. OURS", "OURS"]);
      expect(run.summary).toContain("changed since the last run: Cai Wu (from 4.00 to 5.00)\n");
      expect(run.kept.map((path) => readFileSync(path, "utf8"))).toEqual([files["marks.csv"]]);
    });

    it("knows the work in it, so a corrected lab is taken", async () => {
      const run = await mark(handIns, {
        output: folderOf(files),
        lab: labOf(["ex1", "ex2"], ["a"]),
      });
      expect(run.summary).toContain("Bo Li (from 7.50 to 10.00)");
    });

    it("goes by its checks, even once a spreadsheet has saved them", async () => {
      const output = folderOf(files);
      writeFileSync(
        join(output, "marks.csv"),
        files["marks.csv"].replaceAll(",", ";").replace(/(\d)\.(\d0)/g, "$1,$2"),
      );
      await expectRefusal(output, anew(handIns), { lab: labOf(["ex1", "ex2", "ex3"]) });
      expect((await mark(anew(handIns), { output })).summary).toContain(
        "last run: Cai Wu (from 4.00 to 5.00)\n",
      );
      expect(existsSync(join(output, "kept"))).toBe(true);
    });
  });
});
