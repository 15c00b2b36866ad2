import {
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GOOD, markQuiz, moodle, TEN } from "./quiz.js";
import { folderOf } from "../../runner/test/work.js";

const ANA = moodle("Ana_1", TEN);
const BOTH = { ...ANA, ...moodle("Bo_2", GOOD) };
const contentsOf = (paths) => paths.map((path) => readFileSync(path, "utf8"));

describe("a second run into a folder", () => {
  it("keeps each file that was edited, and says who is gone", async () => {
    const { output, rows } = await markQuiz(BOTH);
    expect((await markQuiz(BOTH, { output })).kept).toEqual([]);
    writeFileSync(join(output, "marks.csv"), "my marks");
    writeFileSync(join(output, rows[1].page), "my page");
    const second = await markQuiz(ANA, { output });
    expect(second.summary).toMatch(
      /gone from this one: Bo \(had 7.50\)\n.*Kept a copy.*marks\.csv/s,
    );

    writeFileSync(join(output, "marks.csv"), "again");
    const third = await markQuiz(ANA, { output });
    expect(contentsOf([...second.kept, ...third.kept])).toEqual(["my page", "my marks", "again"]);
  });

  it("keeps both tables of the first release, whose ledger has no digests", async () => {
    const page = "feedback/Bo_2_assignsubmission_file_/feedback.html";
    const files = { "marks.csv": "m", "index.html": "i", "worksheet.csv": "w", [page]: "p" };
    const output = folderOf({ ...files, ".tapete-files": `${Object.keys(files).join("\n")}\n` });
    const { kept, summary } = await markQuiz(ANA, { output });
    expect(contentsOf(kept)).toEqual(["m", "w"]);
    expect(summary).toContain("gone from this one: Bo\n");
  });

  it("is refused while the first goes on", async () => {
    const output = folderOf();
    const progress = async (_, work) => {
      await expect(markQuiz(ANA, { output })).rejects.toThrow("another run is marking");
      return work(() => undefined);
    };
    expect((await markQuiz(BOTH, { output, progress })).brief).toHaveLength(2);
  });

  it("clears away what a killed run left", async () => {
    const output = folderOf({
      ".tapete-aB3x9Z/new/marks.csv": "",
      ".tapete-1-0a1b2c3d-aB3x9Z/new/marks.csv": "",
    });
    const lock = join(output, ".tapete-lock");
    mkdirSync(lock);
    const touched = new Date(Date.now() - 4700);
    utimesSync(lock, touched, touched);
    await markQuiz(ANA, { output });
    expect(readdirSync(output).filter((name) => name.startsWith("."))).toEqual([".tapete-files"]);
  });
});

describe("an output folder named through a link", () => {
  const linked = (files) => {
    const [folder, link] = [folderOf(files), join(folderOf(), "link")];
    symlinkSync(folder, link);
    return [folder, link];
  };

  it("is refused if it is a student's", async () => {
    const [folder, link] = linked({ "ana/quiz.py": TEN, "ana/.tapete-files": "" });
    await expect(markQuiz(folder, { output: join(link, "ana") })).rejects.toThrow("in the class");
  });

  it("is no student", async () => {
    const [folder, link] = linked({ "ana/quiz.py": TEN, "bo/quiz.py": TEN });
    mkdirSync(join(folder, "out"));
    expect((await markQuiz(folder, { output: join(link, "out") })).brief).toHaveLength(2);
  });
});

describe("the pages", () => {
  it("show a student's files, and lead from a fault to its line", async () => {
    const { page } = await markQuiz({
      "ana/quiz.py": "if a < b:\r\n\ttypo\r\n",
      "ana/helper.py": "pass",
      "ana/huge.py": "#".repeat(2 ** 19),
    });
    const [, anchor] = /href="#(.*?)">quiz.py, line 2/.exec(page(0));
    expect(page(0)).toContain(`<i>1</i>if a &lt; b:</span>\n<mark id="${anchor}"><i>2</i>\ttypo<`);
    expect(page(0)).toMatch(/<details><summary>helper.py.*huge.py is too long to show/s);
  });

  it("list broken work after the reviews, and who failed each check", async () => {
    const { read } = await markQuiz({
      "ana/quiz.py": "\ntypo",
      "bo/a.rar": "",
      "cai/quiz.py": GOOD,
    });
    const text = read("index.html").replace(/<style.*<\/style>|<[^>]*>/gs, "");
    expect(text).toMatch(/To review.*bo.*Did not load.*ana.*to load \(line 2\): Wrong.*Scores/s);
    expect(text).toMatch(/quiz.b: The secondana;\ncai2/);
  });
});
