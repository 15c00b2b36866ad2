import { join } from "node:path";
import { classOf, hasToolchain, LABS, repeated, type Lab } from "./classes.js";
import {
  isInstalled,
  peakMemory,
  race,
  report,
  TAPETE,
  timeProcess,
  type Measured,
} from "./measure.js";

const STUDENTS = 80;
const ROUNDS = 3;

/** What a lab is timed beside, in a shell loop over the students' folders. No other tool checks adt. */
const LOOPS = {
  memory: "$PYTHON -X utf8 -m doctest tests-memory.txt",
  geometry: "$PYTHON -X utf8 -m doctest quadrat.txt test-selec_quadrats.txt quadratdibuix.txt",
  solitaire: "rm -f *.ppu; fpc solit.pas",
};

/** A fault that every check of a lab reaches: a pattern, and what to put in its place. */
const HANGS = {
  memory: [/def .*:\n/g, "$&        while True: pass\n"],
  geometry: [/^( *)def .*:\n/gm, "$&$1    while True: pass\n"],
  solitaire: [/^Begin$/gm, "Begin While True Do;"],
  adt: [/\): (boolean|T \| undefined) \{/g, "$& for (;;);"],
} as const;

export function labs(scratch: string): void {
  for (const lab of LABS.filter(hasToolchain)) {
    const folder = classOf(scratch, lab, repeated(STUDENTS));
    const one = race({
      check: () => timeProcess([...TAPETE, "lab", "check", lab, join(folder, "0")]),
    });
    console.log(`lab check ${lab}: ${one.get("check")!.toFixed(0)} ms`);
    const peer = lab !== "adt" && {
      peer: loopOver(classOf(scratch, lab, repeated(STUDENTS)), LOOPS[lab]),
    };
    report(`lab mark ${lab}`, race({ tapete: () => marking(lab, folder), ...peer }, ROUNDS));

    const hanging = classOf(scratch, lab, repeated(2, HANGS[lab]));
    const { milliseconds } = timeProcess([
      ...TAPETE,
      "lab",
      "mark",
      lab,
      hanging,
      "--output",
      `${hanging}-marks`,
    ]);
    console.log(
      `lab mark ${lab}, two students who hang in every check: ${milliseconds.toFixed(0)} ms`,
    );
  }
}

export function largeClass(scratch: string): void {
  for (const lab of ["memory", "adt"] as const) {
    for (const students of [STUDENTS, 10 * STUDENTS]) {
      const folder = classOf(scratch, lab, repeated(students));
      const { milliseconds, answer } = peakMemory([
        "lab",
        "mark",
        lab,
        folder,
        "--output",
        `${folder}-marks`,
      ]);
      console.log(
        `lab mark ${lab}, ${students} students: ${milliseconds.toFixed(0)} ms, ${answer}`,
      );
    }
  }
}

/** Like the peers, which fail otherwise, it must find every student correct. */
function marking(lab: Lab, folder: string): Measured {
  const command = [...TAPETE, "lab", "mark", lab, folder, "--output", `${folder}-marks`];
  return timeProcess(command, (output) =>
    output.includes(`${STUDENTS} marked, with a mean of 10.00`) ? "" : output,
  );
}

function loopOver(folder: string, command: string): () => Measured {
  // The interpreter itself, since a version manager's shim would slow the loop down.
  const python =
    isInstalled("python3") &&
    timeProcess(["python3", "-c", "import sys; print(sys.executable)"]).answer.trim();
  const script = `set -e; PYTHON='${python || ""}'; for each in "$0"/*; do cd "$each"; ${command}; done`;
  return () => timeProcess(["sh", "-c", script, folder], () => "");
}
