// Marks a class with right, wrong and hanging work in several ways, which must give one marks.csv.
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { classOf, hasToolchain, LABS, repeated, type Fault, type Lab } from "./classes.js";
import { race, report, TAPETE, timeProcess, type Measured } from "./measure.js";

const ROUNDS = 3;

const FAULTS: Record<Lab, readonly [wrong: Fault, hanging: Fault]> = {
  memory: [
    [/c == '\*'/, "c != '*'"],
    [/def capgira.*\n/, "$&        while True: pass\n"],
  ],
  geometry: [
    [/v.x <= p.x/, "v.x >= p.x"],
    [/def copy.*\n/, "$&        while True: pass\n"],
  ],
  solitaire: [
    [/i Mod MAX \+ 1/, "i Mod 48 + 1"],
    [/que.Ini := Siguiente\(que.Ini\);/, "While True Do;"],
  ],
  adt: [
    [/capacity \+ 1/, "capacity"],
    [/peek\(.*\{/, "$& for (;;);"],
  ],
};

export function sandbox(scratch: string): void {
  for (const lab of LABS.filter(hasToolchain)) {
    const folder = mixedClass(scratch, lab, 20, 3);
    const contenders = {
      sandbox: () => marking(TAPETE, lab, folder, "--sandbox"),
      none: () => marking(TAPETE, lab, folder, "--no-sandbox"),
    };
    report(`lab mark ${lab}`, race(contenders, ROUNDS));
  }
}

/** `node` is the path of Windows's node.exe. Wine must find Windows's Python too. */
export function wine(node: string, scratch: string): void {
  // Under Wine, Node cannot write to a pipe.
  const redirect =
    'wine "$@" </dev/null >"$0" 2>&1 || { echo "Status $?" | cat - "$0" >&2; false; }';
  const underWine = ["sh", "-c", redirect, join(scratch, "wine.txt"), node, TAPETE[1]];
  for (const lab of ["memory", "geometry", "adt"] as const) {
    for (const [right, wrong] of [
      [1, 1],
      [20, 3],
    ] as const) {
      const folder = mixedClass(scratch, lab, right, wrong);
      const contenders = {
        Wine: () => marking(underWine, lab, folder),
        Linux: () => marking(TAPETE, lab, folder),
      };
      report(`lab mark ${lab}, ${right + wrong + 1} students`, race(contenders, ROUNDS));
    }
  }
}

/** One more student hangs. */
function mixedClass(scratch: string, lab: Lab, right: number, wrong: number): string {
  const [bug, hang] = FAULTS[lab];
  return classOf(scratch, lab, [...repeated(right), ...repeated(wrong, bug), hang]);
}

function marking(
  tapete: readonly string[],
  lab: Lab,
  folder: string,
  ...flags: string[]
): Measured {
  const output = mkdtempSync(`${folder}-marks-`);
  return timeProcess([...tapete, "lab", "mark", lab, folder, "--output", output, ...flags], () =>
    readFileSync(join(output, "marks.csv"), "utf8"),
  );
}
