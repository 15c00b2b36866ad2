import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fileOf, GOOD, markQuiz, moodle, POOR, TEN } from "./quiz.js";
import { folderOf } from "../../runner/test/work.js";
import { under, zipOf } from "../../runner/test/zip.js";

describe("a flat download", () => {
  it("from Canvas has one student for all of a user's files", async () => {
    const run = await markQuiz({
      "roigberta_101_5001_quiz.py": TEN,
      "roigberta_101_5002_helper.py": "",
      "núñezàlex_LATE_102_5003_quiz-1.py": GOOD,
      "núñezàlex_LATE_102_5004_report_1_2.pdf": "",
      "roigberta_103_5005_p1.zip": await zipOf({ "quiz.py": POOR }),
      "wucai_104_text.html": "<p>quiz.a</p>",
      "LATE_anon_aB3x9_5006_quiz.py": TEN,
    });
    expect(run.brief).toEqual([
      "anon_aB3x9|anon_aB3x9|10.00",
      "núñezàlex|102|7.50",
      "roigberta|101|10.00",
      "roigberta|103|2.50",
      "wucai|104|",
    ]);
    expect(run.read("index.html")).toMatch(/núñezàlex<\/a><br><span class="quiet">Canvas: late/);
    expect(() => run.read("feedback.zip")).toThrow("ENOENT");
  });

  it("from Blackboard has each user's last attempt, and no receipt", async () => {
    const receipt = (text) => `Name: A (a)\r\n\r\nSubmission Field:\r\n${text}\r\n\r\nComments:`;
    const none = receipt("There is no student submission text data for this assignment.");
    const attempt = (user, day) => `Lab_1_${user}_attempt_2026-10-0${day}-09-30-00`;
    const run = await markQuiz(
      under("gradebook/", {
        [`${attempt("ana_roig", 1)}.txt`]: none,
        [`${attempt("ana_roig", 1)}_quiz.py`]: TEN,
        [`${attempt("ana_roig", 2)}.txt`]: none,
        [`${attempt("ana_roig", 2)}_quiz.py`]: POOR,
        [`${attempt("bo_roig", 1)}_quiz.py`]: GOOD,
        [`${attempt("bo_roig", 1)}_helper.py`]: "",
        [`${attempt("cai", 1)}.txt`]: none,
        [`${attempt("cai", 1)}_report.pdf`]: "",
        [`${attempt("dan", 1)}.txt`]: receipt("quiz.a"),
        [`${attempt("dan", 1)}_report.pdf`]: "",
      }),
    );
    expect(run.brief).toEqual(["ana_roig||2.50", "bo_roig||7.50", "cai||0.00", "dan||"]);
    expect(run.page(0)).toContain("replaces an earlier one");
  });

  it("from Canvas tells a number that ends a group's name from one that starts a file's", async () => {
    const first = {
      "lab_1_101_5001_quiz.py": TEN,
      "lab_1_101_5002_helper.py": "",
      "lab_2_102_5003_quiz.py": POOR,
      "team_1_103_text.html": "<p>quiz.a</p>",
      "roig_12_5004_2026_report.pdf": "",
      "roig_12_5005_quiz.py": GOOD,
      "wu_104_5006_1234567_p1.zip": await zipOf({ "quiz.py": TEN }),
    };
    const { brief } = await markQuiz([first, { "lab_2_LATE_102_5007_quiz.py": GOOD }]);
    expect(brief).toEqual([
      "lab_1|101|10.00",
      "lab_2|102|7.50",
      "roig|12|7.50",
      "team_1|103|",
      "wu|104|10.00",
    ]);
  });

  const attempts = (task, works, word = "attempt") =>
    Object.fromEntries(
      Object.entries(works).map(([user, work]) => [
        `${task}_${user}_${word}_2026-10-01-09-30-00_quiz.py`,
        work,
      ]),
    );

  it.each(["intento", "poging", "Versuch", "尝试"])("from Blackboard may say %s", async (word) => {
    const { brief } = await markQuiz(attempts("Lab 1", { ana: TEN, m_mas: GOOD }, word));
    expect(brief).toEqual(["ana||10.00", "m_mas||7.50"]);
  });

  it.each([
    [{ ana: TEN, mas: TEN }, "Lab 1", { m_mas: POOR }, "ana||10.00 m_mas||2.50 mas||10.00"],
    [{ m_mas: TEN, mas: TEN }, "Lab 1", { m_mas: POOR }, "m_mas||2.50 mas||10.00"],
    [{ m_mas: TEN, mas: TEN }, "Late", { m_mas: POOR }, "m_mas||2.50 mas||10.00"],
    [{ m_mas: TEN }, "Lab 1", { mas: POOR }, "m_mas||10.00 mas||2.50"],
    [{ ana: TEN, m_mas: TEN }, "Lab 1", { mmas: POOR }, "ana||10.00 m_mas||10.00 mmas||2.50"],
  ])("from Blackboard of %j keeps its users apart from %s's %j", async (first, task, late, all) => {
    const { brief } = await markQuiz([attempts("Lab 1", first), attempts(task, late)]);
    expect(brief.join(" ")).toBe(all);
  });

  it("from Blackboard takes late work from a task with a shorter name", async () => {
    const classes = [attempts("Lab_1", { ana: TEN, bo: TEN }), attempts("Late", { bo: POOR })];
    expect((await markQuiz(classes)).brief).toEqual(["ana||10.00", "bo||2.50"]);
  });

  it.each([
    [["ana_roig_final_2026-10-01-09-30-00_p.py", "roig.py"]],
    [["lab_ana_mas_2026-10-01-09-30-00_p.py", "lab_ana_roig_2026-10-02-09-30-00_p.py"]],
    [["lab_1_2026_ana.py", "lab_1_2026_bo.py"]],
    [["ana_2026_10_p.py", "bo_2026_11_p.py"]],
    [["lab_1_2_ana/quiz.py", "lab_1_3_bo/quiz.py"]],
  ])("is not what %j is", async (paths) => {
    const { rows } = await markQuiz(Object.fromEntries(paths.map((path) => [path, TEN])));
    expect(rows.map(({ name }) => name)).toEqual(paths.map((path) => path.split(/[./]/)[0]));
  });
});

describe("a student is on the roll", () => {
  it.each([
    ["a ledger", { "bo/.tapete-files": "", "bo/quiz.py": TEN }],
    ["an output", { "bo/.tapete-files": "", "bo/marks.csv": "", "bo/quiz.py": TEN }],
    ["Moodle's folder", under("bo/", moodle("Bo Li_2", TEN))],
    ["a classmate's folder", under("bo/", { "quiz.py": TEN, ...moodle("Cai_3", "", "a.pdf") })],
  ])("whose folder holds %s", async (_, files) => {
    const { brief } = await markQuiz({ "ana/quiz.py": GOOD, ...files });
    expect(brief).toEqual(["ana||7.50", "bo||10.00"]);
  });

  it("whose zip has no extension", async () => {
    const files = { "ana/quiz.py": GOOD, bo: await zipOf({ "quiz.py": TEN }), LICENSE: "MIT" };
    const { brief, strays } = await markQuiz(files);
    expect([brief, strays]).toEqual([["ana||7.50", "bo||10.00"], ["LICENSE"]]);
  });

  it("once, beside an earlier output with a page in their name", async () => {
    const { brief, strays } = await markQuiz({
      ...moodle("Ana_1", TEN),
      ...under("old/", { "marks.csv": "", "adjust.csv": "", "feedback.zip": "" }),
      ...under("old/feedback/", moodle("Gone_2", "", "feedback.html")),
    });
    expect([brief, strays]).toEqual([["Ana|1|10.00"], ["old/"]]);
  });
});

describe("a later class", () => {
  const FIRST = {
    ...moodle("Anna dOrs_1", POOR),
    ...moodle("Anna dOrs_1", "", "old.py"),
    ...moodle("Bo Li_2", POOR),
    ...moodle("Bo Li_3", POOR),
  };

  it("replaces a student's hand-in whole, with a note, and adds new students", async () => {
    const run = await markQuiz([
      FIRST,
      { ...moodle("Bo Li_3", GOOD), ...moodle("Cai_4", GOOD) },
      { "d'Ors Anna/quiz.py": TEN },
    ]);
    expect(run.brief).toEqual(["Anna dOrs|1|10.00", "Bo Li|2|2.50", "Bo Li|3|7.50", "Cai|4|7.50"]);
    expect(run.summary).toContain(
      "later hand-in: Anna dOrs; Bo Li (3)\nAdded by a later class: Cai\n",
    );
    expect(run.page(0)).toContain("replaces an earlier one");
    expect(run.page(0)).not.toContain("old.py");
    expect(run.summary).toContain("marked without it: Anna dOrs (old.py)\n");
  });

  const LACKS = /lacks a file.*: (.*)/;

  it("is named in full, with the files that it lacks", async () => {
    const names = Array.from({ length: 12 }, (_, at) => `s${at}`);
    const each = (files) => Object.assign({}, ...names.map((name) => under(`${name}/`, files)));
    const run = await markQuiz([each({ "quiz.py": TEN, "b.py": "" }), each({ "quiz.py": TEN })]);
    const list = names.map((name) => `${name} (b.py)`).join("; ");
    expect(LACKS.exec(run.summary)[1]).toBe(list);
    expect(run.read("index.html")).toContain(list);
  });

  it.each([
    [{ "QUIZ.py": TEN, "a/main.py": "", "b/main.py": "" }, undefined],
    [{ "quiz.py": TEN, "a/main.py": "" }, "Ana (main.py)"],
    [{ "main.py": "" }, "Ana (main.py)"],
  ])("whose zip holds %j lacks %s", async (files, lacking) => {
    const whole = { "quiz.py": TEN, "a/main.py": "", "b/main.py": "" };
    const classes = [
      moodle("Ana_1", await zipOf(whole), "p.zip"),
      { "Ana/p.zip": await zipOf(files) },
    ];
    expect(LACKS.exec((await markQuiz(classes)).summary)?.[1]).toBe(lacking);
  });

  it.each([
    ["Anna d'Ors.zip", "quiz.py"],
    ["Anna d'Ors.zip", "final/quiz.py"],
    ["late.zip", "Anna d'Ors/final/quiz.py"],
    ["Anna dOrs_1_assignsubmission_file.zip", "quiz.py"],
  ])("is one student's in %s, which holds %s", async (name, path) => {
    const late = join(folderOf({ [name]: await zipOf({ [path]: TEN }) }), name);
    const { brief } = await markQuiz([FIRST, late]);
    expect(brief).toEqual(["Anna dOrs|1|10.00", "Bo Li|2|2.50", "Bo Li|3|2.50"]);
  });

  const worksheet = () =>
    fileOf(
      "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Anna d'Ors,,10\nParticipant 5,Eva Mas,,10\nParticipant 6,Anna d'Ors,,10",
    );

  it("finds a new student in the worksheet by name", async () => {
    const run = await markQuiz([FIRST, { "eva_mas/quiz.py": TEN }], { worksheet: worksheet() });
    expect(run.table("worksheet.csv").map(({ Grade }) => Grade)).toEqual(["2.50", "10.00"]);
    expect((await run.zipped()).at(-1).path[0]).toBe("eva mas_5_assignsubmission_file_");
  });

  it.each(["Bo Li", "Anna d'Ors"])("is refused with only the shared name %s", async (name) => {
    await expect(
      markQuiz([FIRST, { [`${name}/quiz.py`]: TEN }], { worksheet: worksheet() }),
    ).rejects.toThrow(`more than one ${name}`);
  });
});
