// Each form of test, beside the shell loop that a lecturer would otherwise run.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { race, report, TAPETE, timeProcess, type Measured } from "./measure.js";

const STUDENTS = 200;
const CASES = 10;
const ROUNDS = 3;

/** Each prints a line for each student whom it runs or, of unit tests, passes. A launcher such as pyenv's would slow them. */
const PYTHON = `python=$(python3 -c 'import sys; print(sys.executable)')`;
const PROGRAM_LOOP = `${PYTHON}; for each in "$1"/*; do
  for input in "$0"/tests/*.in; do
    "$python" "$each/fare.py" < "$input" | cmp -s - "\${input%.in}.out"
  done; echo
done`;
const UNITTEST_LOOP = `${PYTHON}; for each in "$1"/*; do cd "$each"
  if PYTHONPATH="$0/tests" "$python" -B -m unittest -b test_triangles 2> /dev/null; then echo; fi
done`;

const FARE = 'age = int(input("Age: "))\nprint("The fare is", age // 10, "euros.")\n';
const OWN_WORDS = 'age = int(input("How old? "))\nprint("You pay", age // 10)\n';

export function forms(scratch: string): void {
  const cases = Array.from({ length: CASES }, (_, at): [string, string][] => [
    [`tests/${at}.in`, `${20 + 10 * at}\n`],
    [`tests/${at}.out`, `Age: The fare is ${2 + at} euros.\n`],
  ]);
  const labOf = (settings: string): string =>
    folderOf(scratch, [["solution/fare.py", FARE], ["lab.yaml", settings], ...cases.flat()]);
  const lab = labOf("");
  const programs = {
    right: { lab, work: FARE },
    "own words": { lab: labOf("wording: free"), work: OWN_WORDS },
    "wrong in every case": { lab, work: FARE.replace("10", "5"), score: "0.00" },
  };
  markClasses("programs", "fare.py", programs, PROGRAM_LOOP, scratch);

  const [tests, file] = [resolve("examples/unit-tests"), "triangles.py"];
  const work = readFileSync(join(tests, "solution", file), "utf8");
  markClasses("unit tests", file, { right: { lab: tests, work } }, UNITTEST_LOOP, scratch);
}

/** One `lab check` of a file of 1,000 unit tests beside one of 100. */
export function manyUnitTests(scratch: string): void {
  const twice = "def twice(n): return 2 * n";
  const labOf = (count: number): string => {
    const tests = Array.from(
      { length: count },
      (_, n) => `    def test_${n}(self): self.assertEqual(twice(${n}), ${2 * n})\n`,
    );
    const start = "import unittest\nfrom m import twice\nclass T(unittest.TestCase):\n";
    return folderOf(scratch, [
      ["solution/m.py", twice],
      ["tests/test_m.py", start + tests.join("")],
    ]);
  };
  raceSizes("unit tests", labOf, ["m.py", twice], scratch);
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
  raceSizes("examples", labOf, ["bag.py", bag], scratch);
}

function raceSizes(
  tests: string,
  labOf: (count: number) => string,
  [file, right]: readonly [string, string],
  scratch: string,
): void {
  const [large, small] = [labOf(1000), labOf(100)];
  for (const [name, source] of [
    ["right", right],
    ["wrong", `${right} + 1`],
  ] as const) {
    const work = folderOf(scratch, [[file, source]]);
    const check = (lab: string) => (): Measured =>
      // The command's own status is 1 for wrong work.
      timeProcess(
        ["sh", "-c", '"$@"; [ $? -le 1 ]', "sh", ...TAPETE, "lab", "check", lab, work],
        (text) => text.split("\n")[0]!,
      );
    const times = race({ "1,000 tests": check(large), "100 tests": check(small) });
    report(`${tests}, ${name} work`, times);
  }
}

/** A class in which every student hands in `work`, and must get `score`. */
interface Class {
  readonly lab: string;
  readonly work: string;
  readonly score?: string;
}

/** The loop does the same whatever it finds, so it runs on the right class alone. */
function markClasses(
  form: string,
  file: string,
  classes: Readonly<Record<string, Class>> & { readonly right: Class },
  loop: string,
  scratch: string,
): void {
  const studentsOf = ({ work }: Class): string =>
    folderOf(
      scratch,
      Array.from({ length: STUDENTS }, (_, at) => [`${at}/${file}`, `# ${at}\n${work}`]),
    );
  function marking(each: Class): () => Measured {
    const [students, { lab, score = "10.00" }] = [studentsOf(each), each];
    return () => {
      const output = join(folderOf(scratch, []), "marks");
      const scored = (): string =>
        String(
          readFileSync(join(output, "marks.csv"), "utf8").split(`,${score},marked,`).length - 1,
        );
      return timeProcess([...TAPETE, "lab", "mark", lab, students, "--output", output], scored);
    };
  }
  const command = ["sh", "-c", loop, classes.right.lab, studentsOf(classes.right)];
  const ours = Object.entries(classes).map(([name, each]) => [name, marking(each)] as const);
  const looping = (): Measured => timeProcess(command, ({ length }) => String(length));
  const times = race({ ...Object.fromEntries(ours), loop: looping }, ROUNDS);
  for (const [name] of ours) report(`${form}, ${STUDENTS} students`, times, [name, "loop"]);
}

function folderOf(scratch: string, files: readonly (readonly [string, string])[]): string {
  const folder = mkdtempSync(join(scratch, "forms-"));
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
