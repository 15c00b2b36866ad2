import { checkProgress, dealRefused } from "../audit/queue-checks.js";
import { Tableau, type CardContainers } from "../audit/tableau.js";
import { checkedSize, type DeckSize } from "../deck/bounds.js";
import { iniciaBaraja, mezclarBaraja, type Baraja } from "../exercise/baraja.js";
import { encolaBaraja } from "../exercise/cola.js";
import { examine } from "../exercise/solitario.js";
import { formulaFor } from "./formula.js";
import { withJson } from "./json.js";

/** What to simulate. */
export interface SimulationOptions extends DeckSize {
  /** How many games: a whole number, at least 1. */
  readonly games: number;
  /** The containers to play on, or `"formula"` to score the same deals without playing them. */
  readonly engine: CardContainers | "formula";
  /** Gives numbers in [0, 1). Each game shuffles a fresh ordered deck with it. */
  readonly random?: () => number;
  /** Called every few thousand games, and after the last, with the number played so far. */
  readonly onProgress?: (played: number) => void;
}

/** The cards examined in a run of games. `JSON.stringify` writes `counts` as an object. */
export interface Simulation {
  readonly games: number;
  readonly total: number;
  readonly mean: number;
  /** The sample standard deviation, or 0 after a single game. */
  readonly sd: number;
  /** The ends of the mean's 95% interval, by the normal approximation. One game bounds nothing. */
  readonly low: number;
  readonly high: number;
  readonly min: number;
  readonly max: number;
  /** From cards examined, ascending, to the games that examined that many. */
  readonly counts: ReadonlyMap<number, number>;
}

const GAMES_PER_REPORT = 4096;
const Z_95 = 1.96;

/** Answers the exercise's "difficult question" by experiment, in constant memory. */
export function simulate(options: SimulationOptions): Simulation {
  const { games, engine, random = Math.random, onProgress } = options;
  if (!Number.isSafeInteger(games) || games < 1) {
    throw new RangeError(`Cannot simulate ${games} games: give a whole number, at least 1`);
  }
  const size = checkedSize(options);
  const ordered = iniciaBaraja(size);
  const score =
    engine === "formula" ? formulaFor(size) : playingOn(new Tableau(engine, ordered.length));

  const tally: number[] = [];
  for (let played = 1; played <= games; played++) {
    const baraja = ordered.slice();
    mezclarBaraja(baraja, random);
    const examined = score(baraja);
    tally[examined] = (tally[examined] ?? 0) + 1;
    if (played % GAMES_PER_REPORT === 0 || played === games) onProgress?.(played);
  }

  const counts = new Map<number, number>();
  tally.forEach((count, examined) => counts.set(examined, count));
  withJson(counts, () => Object.fromEntries(counts));
  return summarise(counts, games);
}

/** Plays each deal on the same containers, and gathers up the cards afterwards. */
function playingOn(tableau: Tableau): (baraja: Baraja) => number {
  const { cola, mazos } = tableau;
  return (baraja) => {
    if (!encolaBaraja(cola, baraja)) throw dealRefused(cola, baraja);
    // A Solitario keeps the same counts in fields, which would slow this loop by a fifth or more.
    let examined = 0;
    let waiting = baraja.length;
    let requeuedInARow = 0;
    while (waiting > 0) {
      examined++;
      if (examine(cola.dequeue()!, cola, mazos)) {
        waiting--;
        requeuedInARow = 0;
      } else {
        requeuedInARow++;
        checkProgress(requeuedInARow, waiting);
      }
    }
    tableau.gatherUp();
    return examined;
  };
}

function summarise(counts: ReadonlyMap<number, number>, games: number): Simulation {
  const sumOf = (term: (examined: number) => number): number =>
    [...counts].reduce((sum, [examined, count]) => sum + term(examined) * count, 0);

  const total = sumOf((examined) => examined);
  const mean = total / games;
  const sd = games === 1 ? 0 : Math.sqrt(sumOf((examined) => (examined - mean) ** 2) / (games - 1));
  const margin = games === 1 ? Infinity : (Z_95 * sd) / Math.sqrt(games);
  const min = Math.min(...counts.keys());
  const max = Math.max(...counts.keys());
  return { games, total, mean, sd, low: mean - margin, high: mean + margin, min, max, counts };
}
