// Chooses the units on which a student's solitaire is judged: their own if those passed, or else the lab's.
import type { Attachments } from "../../model/lab.js";
import type { Doubt } from "../../model/outcome/doubt.js";
import type { GameCheck } from "../../model/outcome/game.js";
import { failed, review, unusable, type Outcome } from "../../model/outcome/outcome.js";
import { judgeGames, type Games, type IsHopeless } from "./judge.js";
import type { Built, Program, Recipe } from "./program.js";

type Outcomes = (check: GameCheck) => Outcome;

interface Attempt {
  readonly built: Built;
  /** There are none if it did not compile, or if they were given up as hopeless. */
  readonly games?: Games | undefined;
}

interface Result {
  readonly outcomes: Outcomes;
  readonly frames?: Games["frames"] | undefined;
}

/** `hasPassed` says whether the containers of a unit can be relied on. */
export async function judgeProgram(
  program: Program,
  hasPassed: (unit: string) => boolean,
  attachments: Attachments,
): Promise<Outcomes> {
  const { outcomes, frames = [] } = await onFittingUnit(program, hasPassed, attachments);
  attachments.frames.push(...frames);
  if (outcomes("shuffle").status === "passed" && !program.isSeeded)
    attachments.notes.push({ kind: "noRandomize", path: program.path });
  return outcomes;
}

async function onFittingUnit(
  program: Program,
  hasPassed: (unit: string) => boolean,
  attachments: Attachments,
): Promise<Result> {
  const { path, unit, changedDeck } = program;
  if (unit === undefined) return withNoUnit(program);
  const result = await (hasPassed(unit)
    ? onSoundUnit(program, unit, attachments)
    : besideFaultyUnit(program, unit));
  if (changedDeck === undefined || !result.frames) return result;
  return withFailuresAs({ kind: "mayNeedOwnTypes", path, unit: changedDeck }, result);
}

async function withNoUnit(program: Program): Promise<Result> {
  const { path, units } = program;
  const ours = await attempt(program, "ours", false);
  if (!ours.built.hasCompiled) return resultOf(ours);
  const outcome = program.enqueues
    ? review({ kind: "hasOwnQueue", path, units })
    : unusable({ kind: "toUseUnit", units }, { kind: "usesNoUnit" });
  return { outcomes: () => outcome };
}

/** A crash or a lost card is the program's fault. Any other failure may be for what the unit prints or asks. */
async function onSoundUnit(
  program: Program,
  unit: string,
  attachments: Attachments,
): Promise<Result> {
  const own = await attemptOnOwn(program, true);
  const onOwn = resultOf(own);
  if (own.games ? misses(own) === 0 : own.built.error?.isTheirs) return onOwn;
  if (!own.games) {
    const ours = await attemptOnOurs(program);
    return ours?.games ? resultOf(ours) : onOwn;
  }

  // A unit that waits for a key after each of its messages may use up all the keys.
  if (own.games.brokeDown || (!plays(own) && !program.unitReadsKeys)) {
    const ours = await attemptOnOurs(program, (missed) => missed.includes("rule"));
    if (ours?.games && !ours.games.brokeDown)
      attachments.notes.push({ kind: "failsOnOwnUnit", path: program.path, unit });
    return onOwn;
  }
  const missedOnOwn = own.games.missed;
  const ours = await attemptOnOurs(program, (missed) =>
    missedOnOwn.every((check) => missed.includes(check)),
  );
  if (!ours?.games) return onOwn;
  const onOurs = resultOf(ours);
  return {
    ...onOwn,
    outcomes: (check) =>
      (onOurs.outcomes(check).status === "passed" ? onOurs : onOwn).outcomes(check),
  };
}

async function besideFaultyUnit(program: Program, unit: string): Promise<Result> {
  const { path } = program;
  const doubt: Doubt = { kind: "needsFaultyUnit", path, unit };
  const ours = await attemptOnOurs(program);
  const onOurs = ours ? resultOf(ours) : { outcomes: () => review(doubt) };
  const error = ours?.built.error;
  const needsOwn = ours?.games ? program.readsFields : !error?.isTheirs || error.isOfDeclarations;
  if (ours?.games ? misses(ours) === 0 : !needsOwn) return onOurs;
  if (!program.hasOwnUnit) return needsOwn ? withFailuresAs(doubt, onOurs) : onOurs;

  const own = await attemptOnOwn(program, false);
  const onOwn = resultOf(own);
  if (!needsOwn) {
    const onlyOnOwn = review({ kind: "playsOnlyOnOwnUnit", path, unit });
    const isExcused = (check: GameCheck): boolean =>
      onOurs.outcomes(check).status === "failed" && onOwn.outcomes(check).status === "passed";
    return plays(own)
      ? { ...onOwn, outcomes: (check) => (isExcused(check) ? onlyOnOwn : onOurs.outcomes(check)) }
      : onOurs;
  }
  // An error in the program's own text, once its unit has compiled, is the program's.
  if (own.built.error?.isInProgram) return onOwn;
  if (error && !own.games && !error.couldUnitSupply) return onOurs;
  return withFailuresAs(doubt, own.games ? onOwn : onOurs);
}

async function attemptOnOurs(
  program: Program,
  isHopeless?: IsHopeless,
): Promise<Attempt | undefined> {
  return program.hasOurUnit ? attempt(program, "ours", false, isHopeless) : undefined;
}

async function attemptOnOwn(program: Program, isTrusted: boolean): Promise<Attempt> {
  const whole = await attempt(program, "own", isTrusted);
  if (misses(whole) === 0 || !program.unitHasLastBlock) return whole;
  // Test code in the unit may be what stops the program.
  const quiet = await attempt(program, "ownWithoutLastBlock", isTrusted, isNoBetterThan(whole));
  return quiet.games ? quiet : whole;
}

/** What was never set reads as False or, if that does better, as True. Chance would vary a mark. */
async function attempt(
  program: Program,
  unit: Recipe["unit"],
  isTrusted: boolean,
  isHopeless: IsHopeless = () => false,
): Promise<Attempt> {
  async function withUnsetAs(unset: boolean, givesUp: IsHopeless): Promise<Attempt> {
    const built = await program.build({ unit, isTrusted, unset });
    return { built, games: built.table && (await judgeGames(built.table, givesUp)) };
  }
  const asFalse = await withUnsetAs(false, isHopeless);
  if (asFalse.games ? misses(asFalse) === 0 : !asFalse.built.table) return asFalse;
  const isNoBetter = isNoBetterThan(asFalse);
  const asTrue = await withUnsetAs(true, (missed) => isHopeless(missed) || isNoBetter(missed));
  return asTrue.games ? asTrue : asFalse;
}

function isNoBetterThan(other: Attempt): IsHopeless {
  return (missed) => other.games !== undefined && missed.length >= misses(other);
}

function resultOf({ built, games }: Attempt): Result {
  const outcomes: Outcomes = (check) => {
    const outcome = games?.outcomes.get(check) ?? built.notCompiled();
    if (outcome.status !== "failed") return outcome;
    return failed({ ...outcome.fault, warnings: built.warnings });
  };
  return { outcomes, frames: games?.frames };
}

/** How many checks its games did not pass. */
function misses({ games }: Attempt): number {
  return games?.missed.length ?? 0;
}

function plays({ games }: Attempt): boolean {
  return games?.outcomes.get("rule")!.status === "passed";
}

function withFailuresAs(doubt: Doubt, { outcomes, frames }: Result): Result {
  return {
    frames,
    outcomes: (check) => (outcomes(check).status === "failed" ? review(doubt) : outcomes(check)),
  };
}
