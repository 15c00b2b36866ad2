// The order of a set of strings changes with Python's hash seed. Work is always run on one seed, but
// right work that builds its set another way may have another order there.
import { judged } from "../lab/assemble.js";
import type { TestSuite } from "../lab/suite.js";
import { handInOf, type HandIn } from "../model/source.js";
import type { PythonLab } from "./lab.js";
import { workOf, type PythonWork } from "./work.js";

const SEEDS = [1, 2, 3, 4, 5];
const QUICK_SEEDS = 2;

/** What to say of the checks that the solution fails on another seed. */
export async function hashDoubts(
  lab: PythonLab,
  suites: readonly TestSuite<PythonWork>[],
  isThorough: boolean,
): Promise<string[]> {
  if (lab.folder.solution.length === 0) return [];
  const runs = SEEDS.slice(0, isThorough ? undefined : QUICK_SEEDS).map((hashSeed) => {
    const open = (handIn: HandIn): PythonWork => workOf(lab, handIn, [], hashSeed);
    return judged(suites, { open }, handInOf(lab.folder.solution));
  });
  const outcomes = (await Promise.all(runs)).flatMap((each) => [...each]);
  const ids = new Set(outcomes.flatMap(([id, { status }]) => (status === "failed" ? id : [])));
  if (ids.size === 0) return [];
  return [
    `${[...ids].join(", ")}: the solution's answer differs from run to run, so right work may fail. If it comes from the order of a set, sort it, or show the set itself`,
  ];
}
