import { TOTAL_CARTAS } from "@tapete/card-adt";
import { GAME_CHECKS } from "../languages/pascal/judge-games.js";
import type { GameCheck } from "../outcome/game.js";
import { Source } from "../hand-in/hand-in.js";
import { byImportName, pickFiles, starterFile, type Wanted } from "../hand-in/pick.js";
import type { Outcomes } from "../outcome/outcome.js";
import { judgeSolit } from "../languages/pascal/judge-solit.js";
import { judgeUnit } from "../languages/pascal/judge-unit.js";
import type { UnitName } from "../languages/pascal/unit-driver.js";
import { PascalWork } from "../languages/pascal/work.js";
import { pascalCompiler, pascalVersion } from "../process/toolchains.js";
import { containerChecks, type Weights } from "../suites/containers/checks.js";
import { nameInPart, partOf, type Check } from "../lab/lab.js";
import type { CompiledLab } from "./compiled.js";

// prettier-ignore
const WEIGHTS: Record<UnitName, { stack: Weights; queue: Weights }> = {
  UPiCov: {
    stack: { empty: 3, order: 5, fill: 3, refill: 2, full: 3, independent: 2, isEmpty: 2, create: 2, range: 1, results: 1 },
    queue: { empty: 3, order: 5, fill: 3, refill: 2, wrap: 6, full: 4, circular: 5, independent: 2, isEmpty: 2, create: 2, range: 1, results: 1 },
  },
  UPiCop: {
    stack: { empty: 3, order: 6, fill: 2, refill: 2, independent: 2, isEmpty: 2, create: 2, new: 2, dispose: 4, leak: 1, range: 1, results: 1 },
    queue: { empty: 3, order: 6, fill: 2, refill: 4, wrap: 2, independent: 2, isEmpty: 2, create: 2, new: 2, dispose: 4, leak: 1, range: 1, results: 1 },
  },
};

const GAME_WEIGHTS: Record<GameCheck, number> = {
  deal: 10,
  shuffle: 10,
  rule: 18,
  step: 10,
  escape: 6,
  end: 6,
};
const SOLIT = GAME_CHECKS.map((check): Check => ({
  id: `solit.${check}`,
  weight: GAME_WEIGHTS[check],
  title: { kind: "gameCheck", check, cards: TOTAL_CARTAS },
}));

const FILES = [
  { name: "UPiCov.pas", sign: /\bunit\s+UPiCov\s*;/i },
  { name: "UPiCop.pas", sign: /\bunit\s+UPiCop\s*;/i },
  { name: "solit.pas", sign: /^(?![^]*\bunit\s+\w+\s*;)[^]*\b(program\s+solit|Mezclar_Baraja)/i },
].map((file): Wanted => ({
  ...file,
  isBlank: (source) => source.isSameAs(starterFile("solitaire", file.name)),
}));
const UNITS = ["UPiCov", "UPiCop"] as const;

/** Two units of containers, and the game on them, in Pascal. */
export const SOLITAIRE: CompiledLab = {
  name: "solitaire",
  byHand: [],
  fileNames: ["U_Tipo.pas", ...FILES.map(({ name }) => name)],
  checks: [
    ...UNITS.flatMap((unit) =>
      (["stack", "queue"] as const).flatMap((kind) =>
        containerChecks(`${unit}.${kind}`, WEIGHTS[unit][kind]),
      ),
    ),
    ...SOLIT,
  ],
  interpreter: () => `Free Pascal ${pascalVersion()}`,
  isSource: (name) => /\.(pas|pp|inc|lpr|dpr)(\.txt)?$/i.test(name),
  prepare: () => void pascalCompiler(),
  starter: () =>
    new Map(
      ["U_Tipo.pas", ...FILES.map(({ name }) => name)].map((name) => [
        name,
        starterFile("solitaire", name).bytes,
      ]),
    ),

  async judge(handIn, { scratch, notes, frames }) {
    const picked = pickFiles(FILES, handIn, notes);
    const files = { UPiCov: picked.get("UPiCov.pas")!, UPiCop: picked.get("UPiCop.pas")! };
    const named = [...byImportName(handIn, picked)].map(
      ([name, source]) => [name.includes(".") ? name : `${name}.pas`, source] as const,
    );
    const work = new PascalWork(scratch, new Map(named));
    const unitNotes = { UPiCov: [], UPiCop: [] };

    async function unitOutcomes(name: UnitName): Promise<Outcomes> {
      const file = files[name];
      if (!(file instanceof Source)) return () => file;
      const checks = {
        stack: Object.keys(WEIGHTS[name].stack),
        queue: Object.keys(WEIGHTS[name].queue),
      };
      return judgeUnit(work, { name, checks }, file, unitNotes[name]);
    }
    const units = { UPiCov: unitOutcomes("UPiCov"), UPiCop: unitOutcomes("UPiCop") };

    async function hasPassed(unit: UnitName): Promise<boolean> {
      const outcomes = await units[unit];
      const ids = SOLITAIRE.checks.map(({ id }) => id).filter((id) => partOf(id) === unit);
      return ids.every((id) => outcomes(nameInPart(id)).status === "passed");
    }
    async function solitOutcomes(): Promise<Outcomes> {
      const file = picked.get("solit.pas")!;
      if (!(file instanceof Source)) return () => file;
      const result = await judgeSolit(work, file, { files, hasPassed });
      frames.push(...result.frames);
      return result.outcomes;
    }

    const [UPiCov, UPiCop, solit] = await Promise.all([
      units.UPiCov,
      units.UPiCop,
      solitOutcomes(),
    ]);
    notes.push(...unitNotes.UPiCov, ...unitNotes.UPiCop);
    if (work.hasOurTypes) notes.push({ kind: "givenFileChanged", path: "U_Tipo.pas" });
    const parts: Record<string, Outcomes> = { UPiCov, UPiCop, solit };
    return (id) => parts[partOf(id)]!(nameInPart(id));
  },
};
