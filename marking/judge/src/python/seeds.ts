// Work is always run on one seed for the order of sets, and on one for `random`. Right work that
// builds its set another way, or draws in another order, may give another answer there.
import * as v from "valibot";
import { judged } from "../lab/assemble.js";
import { HandoutRecord } from "../lab/record.js";
import type { TestSuite } from "../lab/suite.js";
import { handInOf, type HandIn } from "../model/source.js";
import type { PythonLab } from "./lab.js";
import { workOf, type PythonWork, type Seeds } from "./work.js";

type Suites = readonly TestSuite<PythonWork>[];

const SEEDS = [1, 2, 3, 4, 5];
const QUICK_SEEDS = 2;

/** The ids of the public checks whose answer depends on chance. */
export const BY_CHANCE = new HandoutRecord("chance.json", v.array(v.string()));

/** The ids of the checks that the solution does not pass on other seeds of `random`. */
export async function checksByChance(lab: PythonLab, suites: Suites): Promise<string[]> {
  if (lab.folder.solution.length === 0) return BY_CHANCE.read(lab.folder) ?? [];
  const seeds = lab.importsRandom ? SEEDS : [];
  return notPassedOn(
    seeds.map((randomSeed) => ({ randomSeed })),
    lab,
    suites,
  );
}

/** What to say of those checks, and of those that depend on the order of a set. */
export async function seedDoubts(
  lab: PythonLab,
  suites: Suites,
  byChance: readonly string[],
  isThorough: boolean,
): Promise<string[]> {
  if (lab.folder.solution.length === 0) return [];
  const seeds = isThorough ? SEEDS : lab.mayUseSets ? SEEDS.slice(0, QUICK_SEEDS) : [];
  // Something that the lab does not import by name may draw at random too.
  const others = seeds.map((seed) => ({
    hashSeed: seed,
    randomSeed: lab.importsRandom ? 0 : seed,
  }));
  const byOrder = await notPassedOn(others, lab, suites);
  const said = (ids: readonly string[], problem: string): string[] =>
    ids.length > 0 ? [`${ids.join(", ")}: ${problem}`] : [];
  return [
    ...said(
      byChance,
      "the solution's answer depends on what random draws, so work that fails is left to review. Give the seed in the statement, or test what must hold of any draw",
    ),
    ...said(
      byOrder,
      "the solution's answer differs from run to run, so right work may fail. If it comes from the order of a set, sort it, or show the set itself",
    ),
  ];
}

async function notPassedOn(
  all: readonly Seeds[],
  lab: PythonLab,
  suites: Suites,
): Promise<string[]> {
  const runs = all.map((seeds) => {
    const open = (handIn: HandIn): PythonWork => workOf(lab, handIn, [], seeds);
    return judged(suites, { open }, handInOf(lab.folder.solution));
  });
  const outcomes = (await Promise.all(runs)).flatMap((each) => [...each]);
  return [...new Set(outcomes.flatMap(([id, { status }]) => (status === "passed" ? [] : id)))];
}
