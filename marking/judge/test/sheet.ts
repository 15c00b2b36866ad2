// A sheet of programs that starts no process, for the rules about parts and files.
import { markHandIn } from "../src/lab/mark-hand-in.js";
import { pickFiles } from "../src/lab/pick.js";
import { unrevealed } from "../src/lab/suite.js";
import { failed, PASSED, review } from "../src/model/outcome/outcome.js";
import { handInOf, Source } from "../src/model/source.js";

export const STARTER = "# Write here.";

/** A file to hand in. With a `sign` it holds functions, and with none it is a program. */
export function wanted(name, sign) {
  const isBlank = ({ text }) => text === STARTER;
  return { name, isBlank, sign: sign ?? /(?!)/, anyNameBut: sign ? undefined : ["given"] };
}

export function handIn(files, more = {}) {
  const all = Object.entries(files).map(([path, text]) => new Source(path, text));
  const texts = all.filter(({ path }) => !path.endsWith(".py"));
  const sources = all.filter((file) => !texts.includes(file));
  return { ...handInOf(sources), texts, others: texts.map(({ path }) => path), ...more };
}

/**
 * PART.py passes each check that it names between quotes, as `"a b"` does, and `"?"` is left to review.
 * `"sure"` and `"unsure"` answer in their own words.
 * Any check but `a` and `b` is hidden, and not revealed.
 */
export function sheetOf(parts, names = ["a", "b"]) {
  const files = parts.map((part) => wanted(`${part}.py`));
  const titles = { a: "The first", b: "The second" };
  const checks = parts.flatMap((part) =>
    names.map((name) => ({
      id: `${part}.${name}`,
      title: titles[name] ?? { kind: "hiddenExample" },
      weight: 1,
    })),
  );
  function outcomeOf(file, name) {
    if (!(file instanceof Source)) return file;
    const [, answers = ""] = /"(.*)"/.exec(file.text) ?? [];
    if (answers.split(" ").includes(name)) return PASSED;
    const end = { cause: "stall" };
    if (answers === "?") return review({ kind: "inconclusive", code: `run(${name})`, end });
    if (/^(sure|unsure)$/.test(answers)) {
      const [expected, cause] = [
        { kind: "toGive", text: `Sum: ${name}` },
        { kind: "gave", text: `<${answers}> ${name}` },
      ];
      const shown = { steps: [`run(${name})`], expected, cause, symptom: "output" };
      return review({
        kind: "ownWords",
        part: file.name.slice(0, -3),
        isSure: answers === "sure",
        shown,
      });
    }
    const [expected, cause] = [{ kind: "toWork" }, { kind: "gave", text: "<wrong>" }];
    return failed({
      steps: [`run(${name})`],
      expected,
      cause,
      symptom: name,
      place: file.place(1),
    });
  }
  return {
    name: "sheet",
    checks,
    byHand: [],
    wanted: files,
    fileNames: files.map(({ name }) => name),
    placeholders: new Set(["raise NotImplementedError"]),
    interpreter: () => "no language",
    isSource: (name) => name.endsWith(".py"),
    async judge(work, { notes }) {
      const picked = pickFiles(files, work, notes);
      return (id) => {
        const [part, name] = id.split(".");
        const outcome = outcomeOf(picked.get(`${part}.py`), name);
        return name in titles
          ? outcome
          : unrevealed(
              checks.find((each) => each.id === id),
              outcome,
            );
      };
    },
  };
}

/** Marks the last of some hand-ins, which go from oldest to newest. */
export function markSheet(lab, ...handIns) {
  const all = handIns.map((files) => (files.sources ? files : handIn(files)));
  return markHandIn(lab, lab.checks, all.at(-1), all.slice(0, -1));
}
