import type { Storage } from "@tapete/card-adt/storage";
import { exact, Solitario, type Baraja, type Snapshot, type Step } from "@tapete/solitaire";
import type { Units } from "./units.js";

/** What there is to show after a step. */
export interface State extends Snapshot {
  readonly last?: Step | undefined;
  /** With `--slots`, it stands in for `queue`, unless it cannot be seen and is `null`. */
  readonly storage?: Storage | null;
  /** Once finished: the percentage of deals that examine fewer cards, if that is known. */
  readonly longerThan?: number | undefined;
}

/** A game on the injected containers, read after each step. */
export class Round {
  state: State;
  readonly #game: Solitario;

  constructor(
    private readonly baraja: Baraja,
    private readonly units: Units,
    private readonly showsSlots: boolean,
  ) {
    this.#game = units.withinTimeLimit(() => new Solitario(baraja, units.containers));
    this.state = units.withinTimeLimit(() => this.#read([null, null, null, null]));
  }

  step(): void {
    this.state = this.units.withinTimeLimit(() => this.#read(this.state.tops, this.#game.step()));
  }

  text(): string {
    return this.#game.toString();
  }

  #read(earlierTops: State["tops"], last?: Step): State {
    const { examined, stacked, finished } = this.#game;
    const news = { last, longerThan: finished ? longerThan(this.baraja, examined) : undefined };
    const storage = this.showsSlots ? (this.units.queueStorage() ?? null) : undefined;
    if (!storage) return { ...this.#game.snapshot(), storage, ...news };
    // A snapshot goes once round the queue, which would move the very Ini and Fin that are on show.
    const tops =
      last?.action === "stacked" ? earlierTops.with(last.card.palo - 1, last.card) : earlierTops;
    return { queue: [], storage, tops, examined, stacked, finished, ...news };
  }
}

/** The distribution is known only for suits of one length. */
function longerThan(baraja: Baraja, examined: number): number | undefined {
  const suits = new Set(baraja.map(({ palo }) => palo)).size;
  const ranks = Math.max(...baraja.map(({ numero }) => numero));
  if (suits * ranks !== baraja.length) return undefined;
  const { counts, outcomes } = exact({ suits, ranks });
  const shorter = [...counts].reduce(
    (sum, [cards, count]) => (cards < examined ? sum + count : sum),
    0n,
  );
  return Number((100n * shorter) / outcomes);
}
