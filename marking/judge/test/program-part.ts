// Judges programs with no process. A program is a function from its lines of input to what it prints.
import { stringsIn } from "../src/suites/programs/answers/strings.js";
import { phrasesOf } from "../src/suites/programs/answers/wording.js";
import { ProgramPart } from "../src/suites/programs/part.js";
import { BARE, PROMPTED, textOf } from "../src/suites/programs/terminal.js";

/** A program may also give its terminal's pieces, or a whole run. */
export function ranOf(program, input) {
  const lines = input.split("\n").map((line) => (/^-?[\d.]+$/.test(line) ? Number(line) : line));
  const done = program(...lines);
  const run = done?.pieces
    ? done
    : { pieces: Array.isArray(done) ? done : [["output", `${done}\n`]] };
  return { kind: "ran", files: {}, deleted: [], seconds: 0, ...run };
}

export function partOf(solution, inputs, { wording, isExact = false, given = {} } = {}) {
  const phrases = stringsIn({ name: "p.js", text: String(solution) }).flatMap(phrasesOf);
  const checks = inputs.map(String).map((input, at) => {
    const { pieces, files, deleted } = ranOf(solution, input);
    const [bare, prompted] = [textOf(pieces, BARE), textOf(pieces, PROMPTED)];
    const model = { bare, prompted, pieces, files, deleted, phrases };
    const trial = {
      command: "p",
      input,
      args: [],
      model,
      isExact,
      given: new Map(Object.entries(given)),
    };
    return { id: `p.${at + 1}`, trials: [trial] };
  });
  return new ProgramPart("p", checks, wording);
}

export function verdictsOn(part, work) {
  const runs = new Map(part.trials.map((trial) => [trial, ranOf(work, trial.input)]));
  return [...part.verdictsOn(runs).values()];
}

/** A letter a case: Passes, has a Slip, gives the answers in its Own words, is Unsure, or Fails. */
export function lettersOf(verdicts) {
  const letterOf = ({ outcome, slip }) => {
    if (outcome.status === "review") return outcome.doubt.isSure ? "O" : "U";
    return outcome.status === "failed" ? "F" : slip ? "S" : "P";
  };
  return verdicts.map(letterOf).join("");
}

export function judged(solution, inputs, work, settings) {
  return lettersOf(verdictsOn(partOf(solution, inputs, settings), work));
}
