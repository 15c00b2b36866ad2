import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@tapete/judge/model";
import { inEnglish, markJson } from "@tapete/judge/words";
import { checkPath, weighted } from "@tapete/runner/labs";
import { describe, expect, it, vi } from "vitest";
import { folderOf } from "../../runner/test/work.js";
import { fileOf, GOOD, markQuiz, moodle, POOR, QUIZ, TEN } from "./quiz.js";

const CLASS = {
  ...moodle("Anna dOrs_1", GOOD),
  ...moodle("Bo Li_2", TEN),
  ...moodle("Bo Li_3", POOR),
  ...moodle("Cai Wu_4", "Rar!", "work.rar"),
};
const HEADER = "student,id,score,add,comment";
const adjusting = (text, options) => markQuiz(CLASS, { adjust: fileOf(text), ...options });
const scoresOf = ({ table }) => table("marks.csv").map(({ score }) => score);

describe("--adjust", () => {
  it("writes a file that is missing, with those to review first, and then only reads it", async () => {
    const adjust = join(folderOf(), "adjust.csv");
    const { output, brief } = await markQuiz(CLASS, { adjust });
    const blank = `\uFEFF${HEADER},quiz\r\nCai Wu,4,,,,\r\nAnna dOrs,1,,,,\r\nBo Li,2,,,,\r\nBo Li,3,,,,\r\n`;
    expect(readFileSync(adjust, "utf8")).toBe(blank);
    expect((await markQuiz(CLASS, { adjust, output })).brief).toEqual(brief);
    expect((await markQuiz(moodle("Eva_5", TEN), { adjust, output })).brief).toHaveLength(1);
    expect(readFileSync(adjust, "utf8")).toBe(blank);
  });

  it("reaches the marks, both pages, the zip and the worksheet alike", async () => {
    const worksheet = fileOf(
      "Identifier,Grade,Maximum grade,Feedback comments\nParticipant 1,,20,See me.\nParticipant 4,,20,",
    );
    const run = await adjusting(`${HEADER}\nAnna d'Ors,,9,-1,Use «<b>»\n,4,6,,`, { worksheet });
    expect(run.table("marks.csv").at(-1)).toMatchObject({ score: "6.00", status: "marked" });
    const said = /set the score to 9.00. The checks gave 7.50.*took off 1.00.*Use .&lt;b&gt;/s;
    const [zipped] = await run.zipped();
    const [anna, cai] = run.table("worksheet.csv");
    for (const text of [run.page(0), run.read("index.html"), anna["Feedback comments"]])
      expect(text).toMatch(said);
    expect(String(await zipped.read())).toBe(run.page(0));
    expect(run.page(0)).toMatch(/8.00 of 10.*16.00 of 20/s);
    expect(run.page(3)).not.toContain("will look at");
    expect([anna.Grade, cai.Grade]).toEqual(["16.00", "12.00"]);

    const again = await markQuiz(CLASS, { worksheet: fileOf(run.read("worksheet.csv")) });
    expect(again.table("worksheet.csv")[0]["Feedback comments"]).toBe(
      "See me. By exercise: «quiz: 7.50 of 10.00 (Failed: The second)»",
    );
  });

  it.each([
    [`${HEADER}\n,1,,+0.25,\n,2,,1,\n,3,,-3,\n,4,,1,`, ["7.75", "10.00", "0.00", ""]],
    [`${HEADER}\n,2,0,,\n"cai wu",,"7,5",'-1,`, ["7.50", "0.00", "2.50", "6.50"]],
    ["\uFEFFsep=;\r\nID; Add \r\n;\r\n\r\n1;−0,5\n", ["7.00", "10.00", "2.50", ""]],
    [`${HEADER}\n,1,7.5,1\n,2,7\n,3,,-1,2 days late\n,4,7,1,`, ["8.50", "7.00", "1.50", "8.00"]],
    ["student;id;score;add;comment\n;1;7;1", ["8.00", "10.00", "2.50", ""]],
    ["student\tscore\t\nWu Cai\t,5\t", ["7.50", "10.00", "2.50", "0.50"]],
  ])("reads %j", async (text, scores) => {
    expect(scoresOf(await adjusting(text))).toEqual(scores);
  });

  it.each([
    [`${HEADER}\nBo Li,,5,,`, "row 2 names two students"],
    [`${HEADER}\n\nCai Woo,,5,,`, 'row 3 names nobody who handed in, by "Cai Woo" (is it Cai Wu?)'],
    [`${HEADER}\nCai Wu,1,5,,`, "row 2 names nobody"],
    [`${HEADER}\n,,5,,`, "row 2 has neither"],
    [`${HEADER}\n,1,10.5,,\n,2,-1,,`, 'for score: give a number from 0 to 10; row 3 has "-1"'],
    [`${HEADER}\n,1,,-20%,`, '"-20%" for add'],
    [`${HEADER}\n,1,7,5,,`, "row 2 has more cells"],
    [`${HEADER}\nAnna dOrs,1,7,5`, "row 2 has 7,5, which may be one number or two"],
    ["id,add,score,comment\n1,-0,25", "For one, write -0.25"],
    [`${HEADER}\n,1,,-1,5`, "row 2 has only 5 for a comment. For -1,5, write -1.5"],
    [`${HEADER}\n"Anna dOrs,1,""7,5"",,"`, "row 2 is all in one column"],
    [`${HEADER}\nAnna dOrs;1;7`, "row 2 is all in one column"],
    ["", "it is empty. Delete it"],
    ["id;score\n1;7;late", '"late" under no column'],
    [`${HEADER}\n,1,5,,\nAnna d'Ors,,,-1,`, "row 3 is for Anna dOrs, as row 2 is"],
    ["id,scor\n1,5", "Did you mean score?"],
    ["Cai Wu,4,5", "needs a header row"],
    [Buffer.from("id,comment\n1,Bé", "latin1"), "Save it as CSV UTF-8"],
  ])("refuses %j before any marking", async (text, message) => {
    const progress = vi.fn();
    const error = await adjusting(text, { progress }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
    expect(progress).not.toHaveBeenCalled();
  });

  it("shows ten faults, each with its hint, and counts the rest", async () => {
    await expect(adjusting(HEADER + "\nCai Woo,,5,,".repeat(12))).rejects.toThrow(
      /row 11 [^;]*is it Cai Wu\?\); and so on, in 2 more$/,
    );
  });

  it("is missed by the next run, whether the file or the flag is gone", async () => {
    const adjust = fileOf(`${HEADER}\n,4,6,,`);
    const { output } = await markQuiz(CLASS, { adjust });
    rmSync(adjust);
    await expect(markQuiz(CLASS, { adjust, output })).rejects.toThrow("no such file");
    expect((await markQuiz(CLASS, { output })).summary).toContain(`give --adjust: ${adjust}`);
  });

  it("warns of a score for work that has changed", async () => {
    const adjust = fileOf(`${HEADER}\n,1,6,,\n,2,6,,\n,3,,1,`);
    const { output } = await markQuiz(CLASS, { adjust });
    const late = { ...moodle("Anna dOrs_1", POOR), ...moodle("Bo Li_3", TEN) };
    const { summary } = await markQuiz([CLASS, late], { adjust, output });
    expect(summary).toContain("has changed since the last run: Anna dOrs\n");
  });

  it("may not be a file of the output", async () => {
    const output = folderOf();
    const adjust = join(output, "marks.csv");
    await expect(markQuiz(CLASS, { adjust, output })).rejects.toThrow("would write over");
  });
});

describe("a part by hand", () => {
  const lab = { ...QUIZ, byHand: [{ name: "style", weight: 1 }] };
  const STYLED = "id,score,add,Style\n1,,-1,5\n2,9,,0\n4,,,10";

  it("has a column in the file that is written, after the work in doubt", async () => {
    const adjust = join(folderOf(), "adjust.csv");
    const { table, summary, page } = await markQuiz(CLASS, { lab, adjust });
    expect(table("marks.csv").map(({ status }) => status)).toEqual(Array(4).fill("review"));
    expect(readFileSync(adjust, "utf8")).toMatch(`${HEADER},style,quiz\r\nCai Wu,4,,,,,\r\n`);
    expect(summary).toMatch(/To review: Cai Wu\n.*a mark for style: Anna dOrs; Bo Li/);
    expect(page(0)).toMatch(/from 6.00 to 8.00 of 10.*style has not been marked/s);
  });

  it("joins the score by its weight, unless the whole score is set", async () => {
    const run = await adjusting(STYLED, { lab });
    expect(
      run.table("marks.csv").map(({ score, status, style }) => [score, status, style]),
    ).toEqual([
      ["6.00", "marked", "5.00"],
      ["9.00", "marked", ""],
      ["2.50", "review", ""],
      ["10.00", "review", "10.00"],
    ]);
    expect(run.page(0)).toContain("gave style 5.00 of 10. It is 20% of the score.");
  });

  it.each([
    ['{"style": 4}', ["5.25", "9.00", "2.50", "10.00"]],
    ['{"style": 0}', ["6.50", "9.00", "2.50", ""]],
  ])("is weighed by %s", async (json, scores) => {
    expect(scoresOf(await adjusting(STYLED, { lab, weights: fileOf(json) }))).toEqual(scores);
  });

  it("is refused out of range", async () => {
    await expect(adjusting("id,style\n1,11", { lab })).rejects.toThrow('row 2 has "11" for style');
  });

  it("is left out of a student's own check, which takes the same weights", async () => {
    const weights = fileOf('{"style": 2, "quiz.a": 1}');
    const mark = await checkPath(weighted(lab, weights), folderOf({ "quiz.py": GOOD }));
    expect(markJson(mark, inEnglish)).toMatchObject({
      score: 5,
      notes: ["style is marked by hand, and is left out of this score."],
    });
    expect(() => weighted(QUIZ, weights)).toThrow("no check or part style");
    expect(weighted({ ...QUIZ, isHandout: true }, weights).checks[0].weight).toBe(1);
  });
});
