import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isInstalled, TAPETE, timeProcess } from "./measure.js";

export const LABS = ["memory", "geometry", "solitaire", "adt"] as const;
export type Lab = (typeof LABS)[number];

/** A pattern in the solution, and what a student has in its place. A right student has none. */
export type Fault = readonly [RegExp, string] | undefined;

export function hasToolchain(lab: Lab): boolean {
  const isThere = isInstalled({ solitaire: "fpc", adt: "node" }[lab as string] ?? "python3");
  if (!isThere) console.log(`${lab}: skipped, its toolchain is not installed`);
  return isThere;
}

export function repeated(students: number, fault?: Fault): Fault[] {
  return Array<Fault>(students).fill(fault);
}

/** Every student has the starter, filled in with a copy of the solution that is theirs alone. */
export function classOf(scratch: string, lab: Lab, students: readonly Fault[]): string {
  const folder = join(mkdtempSync(join(scratch, `${lab}-`)), "class");
  const starter = join(folder, "..", "starter");
  const solution = `labs/${lab}/solution`;
  timeProcess([...TAPETE, "lab", "starter", lab, starter]);
  students.forEach((fault, student) => {
    const own = join(folder, String(student));
    if (lab === "adt") mkdirSync(own, { recursive: true });
    else cpSync(starter, own, { recursive: true });
    for (const name of readdirSync(solution)) {
      const text = readFileSync(join(solution, name), "utf8");
      const comment = `${name.endsWith(".py") ? "#" : "//"} ${student}\n`;
      writeFileSync(join(own, name), comment + (fault ? text.replace(...fault) : text));
    }
  });
  return folder;
}
