// Each form of test, beside the shell loop that a lecturer would otherwise run.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { race, report, TAPETE, timeProcess, type Measured } from "./measure.js";

const STUDENTS = 200;
const CASES = 10;
const ROUNDS = 3;

/** Each prints a line for each student who passes. A launcher such as pyenv's would slow them. */
const PYTHON = `python=$(python3 -c 'import sys; print(sys.executable)')`;
const PROGRAM_LOOP = `${PYTHON}; for each in "$1"/*; do wrong=
  for input in "$0"/tests/*.in; do
    "$python" "$each/fare.py" < "$input" | cmp -s - "\${input%.in}.out" || wrong=1
  done; [ "$wrong" ] || echo
done`;
const UNITTEST_LOOP = `${PYTHON}; for each in "$1"/*; do cd "$each"
  if PYTHONPATH="$0/tests" "$python" -B -m unittest -b test_triangles 2> /dev/null; then echo; fi
done`;

export function forms(scratch: string): void {
  const fare = readFileSync("examples/program/solution/fare.py", "utf8");
  const cases = Array.from({ length: CASES }, (_, at): [string, string][] => [
    [`tests/${at}.in`, `${20 + at}\n`],
    [`tests/${at}.out`, "Age: The fare is 2 euros.\n"],
  ]);
  const program = folderOf(scratch, [["solution/fare.py", fare], ...cases.flat()]);
  markClass(`programs, ${CASES} cases`, program, "fare.py", PROGRAM_LOOP, scratch);
  markClass("unit tests", resolve("examples/unit-tests"), "triangles.py", UNITTEST_LOOP, scratch);
}

/** One `lab check` of 1,000 examples beside one of 100, each on an object with a name of its own. */
export function examples(scratch: string): void {
  const bag =
    "class Bag:\n    def __init__(self, n): self.n = n\n    def size(self): return self.n";
  const labOf = (count: number): string => {
    const pairs = Array.from(
      { length: count },
      (_, n) => `>>> b${n} = Bag(${n})\n>>> b${n}.size()\n${n}\n`,
    );
    return folderOf(scratch, [
      ["solution/bag.py", bag],
      ["tests/bag.txt", `>>> from bag import Bag\n${pairs.join("")}`],
    ]);
  };
  const [large, small] = [labOf(1000), labOf(100)];
  for (const [name, source] of [
    ["right", bag],
    ["wrong", `${bag} + 1`],
  ] as const) {
    const work = folderOf(scratch, [["bag.py", source]]);
    const check = (lab: string) => (): Measured =>
      // The command's own status is 1 for wrong work.
      timeProcess(
        ["sh", "-c", '"$@"; [ $? -le 1 ]', "sh", ...TAPETE, "lab", "check", lab, work],
        (text) => text.split("\n")[0]!,
      );
    report(
      `examples, ${name} work`,
      race({ "1,000 examples": check(large), "100 examples": check(small) }),
    );
  }
}

function markClass(name: string, lab: string, file: string, loop: string, scratch: string): void {
  const solution = readFileSync(join(lab, "solution", file), "utf8");
  const students = folderOf(
    scratch,
    Array.from({ length: STUDENTS }, (_, at) => [`${at}/${file}`, `# ${at}\n${solution}`]),
  );
  function ours(): Measured {
    const output = join(folderOf(scratch, []), "marks");
    const tens = (): string =>
      String(readFileSync(join(output, "marks.csv"), "utf8").split(",10.00,marked,").length - 1);
    return timeProcess([...TAPETE, "lab", "mark", lab, students, "--output", output], tens);
  }
  const theirs = (): Measured =>
    timeProcess(["sh", "-c", loop, lab, students], ({ length }) => String(length));
  report(`${name}, ${STUDENTS} students`, race({ tapete: ours, loop: theirs }, ROUNDS));
}

function folderOf(scratch: string, files: readonly (readonly [string, string])[]): string {
  const folder = mkdtempSync(join(scratch, "forms-"));
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
