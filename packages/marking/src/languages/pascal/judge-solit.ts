import { Source } from "../../hand-in/hand-in.js";
import type { Picked } from "../../hand-in/pick.js";
import type { Caption, GameCheck } from "../../outcome/game.js";
import { failed, review, unusable, type Outcome, type Outcomes } from "../../outcome/outcome.js";
import type { Ending } from "../../process/run.js";
import { linesOf } from "../../text.js";
import type { Build } from "./fpc.js";
import { judgeGames, type Games } from "./judge-games.js";
import { codeOf, containerUnitOf, withoutInitialisation, withSpy } from "./source-text.js";
import type { UnitName } from "./unit-driver.js";
import { ourFile, type PascalWork } from "./work.js";

/** The student's own units, for a program that needs more of them than the handout's headers. */
export interface OwnUnits {
  readonly files: Record<UnitName, Picked>;
  hasPassed(unit: UnitName): Promise<boolean>;
}

export interface SolitResult {
  readonly outcomes: Outcomes;
  readonly frames: { caption: Caption; lines: string[] }[];
}

type Units = (readonly [name: string, source: Buffer])[];

interface Attempt {
  readonly build: Build;
  readonly games?: Games;
}

const MAIN = "solit.pas";
const UNITS = ["upicov.pas", "upicop.pas"];
const FIELD = /\.\s*(Ini|Fin|Info|Cima|Sig)\b|\bwith\b[^;]*\b(Ini|Fin|Info|Cima|Sig)\b/i;
/** What the compiler says of a program that expects other declarations than the handout's. */
const OTHER_DECLARATIONS =
  /identifier|field|member|parameter|arg no|incompatible type|expression|Can't find unit UPiCo/i;

/** Judges solit on our stand-in units or, if it needs them, on its student's. */
export async function judgeSolit(
  work: PascalWork,
  source: Source,
  own: OwnUnits,
): Promise<SolitResult> {
  const theirs = [...work.files()].filter(([name]) => !UNITS.includes(name));
  const code = theirs.map(([, bytes]) => codeOf(bytes)).join("\n");
  const unit = containerUnitOf(source.compilable);
  const spied = theirs.map(([name, bytes]) => [name, withSpy(bytes)] as const);

  async function play(units: Units, unset: string): Promise<Attempt> {
    const flags = [unset, ...(unit === "UPiCop" ? ["-dPOINTERS"] : [])];
    const build = await work.build(MAIN, flags, new Map([...spied, ...units]));
    if (!build.program || !unit) return { build };
    const couldPlay = /\bEncolar\b/i.test(code) && /\bApilar\b/i.test(code);
    const crash = (ending: Ending): ReturnType<PascalWork["crash"]> => work.crash(ending, UNITS);
    return { build, games: await judgeGames({ build, couldPlay, crash }) };
  }

  /** What was never set reads as False or, if that does better, as True. Chance would vary a mark. */
  async function attempt(units: Units): Promise<Attempt> {
    const asFalse = await play(units, "-gtttt");
    if (misses(asFalse) === 0) return asFalse;
    const asTrue = await play(units, "-gt");
    return asTrue.games && misses(asTrue) < misses(asFalse) ? asTrue : asFalse;
  }

  const onOurs = await attempt(UNITS.map((name) => [name, ourFile(`stand-ins/${name}`)] as const));
  const resultOf = ({ build, games }: Attempt): SolitResult => ({
    outcomes: (check) => {
      const outcome = games?.outcomes[check as GameCheck] ?? work.notCompiled(source, build);
      if (outcome.status !== "failed") return outcome;
      return failed({ ...outcome.fault, warnings: work.warningsOf(build, MAIN) });
    },
    frames: framesOf(games),
  });
  if (!unit) {
    if (!onOurs.build.program) return resultOf(onOurs);
    const units = ["UPiCov", "UPiCop"];
    const outcome = /\bEncolar\b/i.test(code)
      ? review({ kind: "hasOwnQueue", path: source.path, units })
      : unusable({ kind: "toUseUnit", units }, { kind: "usesNoUnit" });
    return { outcomes: () => outcome, frames: [] };
  }

  if (work.hasOurTypes && onOurs.games) {
    const reason = { kind: "mayNeedOwnTypes", path: source.path, unit: "U_Tipo" } as const;
    return withFailuresAs(review(reason), resultOf(onOurs));
  }

  const error = onOurs.build.errors[0];
  const needsOwn = onOurs.games
    ? FIELD.test(code) && misses(onOurs) > 0
    : !error || !work.isTheirs(error) || OTHER_DECLARATIONS.test(error.text);
  if (!needsOwn) return resultOf(onOurs);

  const ownUnit = own.files[unit];
  const doubt = review({ kind: "needsFaultyUnit", path: source.path, unit });
  if (!(ownUnit instanceof Source)) return withFailuresAs(doubt, resultOf(onOurs));
  const name = `${unit.toLowerCase()}.pas`;
  let onTheirs = await attempt([]);
  if (misses(onTheirs) > 0) {
    // Test code in the unit may be what stops the program.
    const quiet = await attempt([[name, withoutInitialisation(ownUnit.compilable)]]);
    if (quiet.games && misses(quiet) === 0) onTheirs = quiet;
  }

  // An error in the program's own text, once its unit has compiled, is the program's.
  if (onTheirs.build.errors[0]?.file === MAIN || (await own.hasPassed(unit)))
    return resultOf(onTheirs);
  if (error && !onTheirs.games && !unitMentions(ownUnit, error.text)) return resultOf(onOurs);
  return withFailuresAs(doubt, resultOf(onTheirs.games ? onTheirs : onOurs));
}

/** How many checks its games did not pass. */
function misses({ games }: Attempt): number {
  return Object.values(games?.outcomes ?? {}).filter(({ status }) => status !== "passed").length;
}

/** Whether the unit could be what supplies the name that an error complains of. */
function unitMentions(unit: Source, error: string): boolean {
  const name = /^Identifier not found "(\w+)"/.exec(error)?.[1];
  return name === undefined || new RegExp(`\\b${name}\\b`, "i").test(codeOf(unit.compilable));
}

function withFailuresAs(doubt: Outcome, { outcomes, frames }: SolitResult): SolitResult {
  return {
    outcomes: (check) => (outcomes(check).status === "failed" ? doubt : outcomes(check)),
    frames,
  };
}

function framesOf(games: Games | undefined): SolitResult["frames"] {
  const [first, last] = [games?.frames[0], games?.frames.at(-1)];
  return [
    {
      caption: { kind: "frame", program: "solit", which: "first" } as const,
      text: games?.frames.length === 1 ? "" : first,
    },
    { caption: { kind: "frame", program: "solit", which: "last" } as const, text: last },
  ].flatMap(({ caption, text }) =>
    text?.trim() ? [{ caption, lines: linesOf(text.trimEnd()).map((line) => line.trimEnd()) }] : [],
  );
}
