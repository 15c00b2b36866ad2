// A lab that starts no process, for the tests of what is done with a class's marks.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { failed, review, unusable } from "@tapete/judge/model";
import { openZip } from "@tapete/runner/hand-in";
import Papa from "papaparse";
import { PASSED } from "../../judge/src/model/outcome/outcome.js";
import { NO_SANDBOX } from "../../runner/src/process/sandbox.js";
import { folderOf } from "../../runner/test/work.js";
import { markClass } from "../src/mark-class.js";
import { summaryLines } from "../src/summary/summary.js";

/** Its one file, quiz.py, passes each check that it names. */
export const QUIZ = {
  name: "quiz",
  digest: "the quiz",
  checks: [
    { id: "quiz.a", title: "The first", weight: 3 },
    { id: "quiz.b", title: "The second", weight: 1 },
  ],
  interpreter: () => "no language",
  isSource: (name) => name.endsWith(".py"),
  sandbox: NO_SANDBOX,
  byHand: [],
  fileNames: ["quiz.py"],
  wanted: [{ name: "quiz.py", sign: /(?!)/, isBlank: () => false }],
  placeholders: new Set(),
  async judge({ sources, unopened }) {
    const source = sources.find(({ name }) => name === "quiz.py");
    const cause = { kind: "error", text: "Wrong" };
    return (id) => {
      if (!source && unopened.length > 0)
        return review({ kind: "mayBeUnopened", obstacles: unopened });
      if (!source) return unusable({ kind: "toExist", file: "quiz.py" }, cause);
      if (source.text.includes("typo"))
        return unusable({ kind: "toLoad", file: source.path }, cause, source.place(2));
      if (source.text.includes(id)) return PASSED;
      const place = source.place(1);
      return failed({ steps: [id], expected: { kind: "toWork" }, cause, symptom: id, place });
    };
  },
};

/** Hand-ins that score 10, 7.50 and 2.50. */
export const [TEN, GOOD, POOR] = ["quiz.a quiz.b", "quiz.a", "quiz.b"];

export const noProgress = (_, work) => work(() => undefined);

export function fileOf(contents) {
  return join(folderOf({ file: contents }), "file");
}

/** Marks classes that are each some files, or a folder's path. */
export async function markQuiz(classes, { progress = noProgress, lab = QUIZ, ...given } = {}) {
  const paths = [classes].flat().map((each) => (typeof each === "string" ? each : folderOf(each)));
  const options = { output: join(folderOf(), "out"), ...given };
  const run = await markClass(lab, paths, options, progress);
  const bytes = (name) => readFileSync(join(options.output, name));
  const read = (name) => String(bytes(name));
  const table = (name) => Papa.parse(read(name), { header: true, skipEmptyLines: true }).data;
  return {
    ...run,
    output: options.output,
    read,
    table,
    brief: table("marks.csv").map(({ student, id, score }) => [student, id, score].join("|")),
    summary: summaryLines(run, options)
      .map(({ text }) => text)
      .join("\n"),
    page: (at) => read(run.rows[at].page),
    zipped: async () => (await openZip(bytes("feedback.zip"), 100)).entries,
  };
}

/** A hand-in as Moodle files it. */
export function moodle(owner, text, name = "quiz.py") {
  return { [`${owner}_assignsubmission_file/${name}`]: text };
}
