import type { Carta, Queue } from "@tapete/card-adt";
import { createStack } from "@tapete/card-adt/array";
import { isSlots, LARGEST_RING, marksOf, storageOf, type Storage } from "@tapete/card-adt/storage";
import { formatCard, iniciaBaraja, Solitario, type Step } from "@tapete/solitaire";
import { TicketedQueue } from "./tickets.js";

export type CreateQueue = (capacity: number) => Queue<Carta>;

/** The table after some number of steps. */
export interface Frame {
  /** The queue as it is stored or, if that cannot be drawn, its cards in order, as in `12b`. */
  readonly queue: Storage | { readonly inOrder: readonly string[] };
  /** The slots or nodes that still store a card which has left them. */
  readonly stale?: readonly number[];
  /** If its marks only count up, the number that they are taken modulo. */
  readonly modulus?: number;
  readonly stacked: readonly Carta[];
  readonly last?: Step;
}

/** A game played to its end beforehand, so that any step can be shown at once. It is plain data. */
export interface Recording {
  /** The deal, and then one for each step. There is none if the queue failed to take the deal. */
  readonly frames: readonly Frame[];
  /** Why the game stopped short, if it did. */
  readonly fault?: string;
}

const DECK = iniciaBaraja();
const NO_CARD = "?";

/** What can be seen of the queue in one frame. */
type Sight = Pick<Frame, "queue" | "stale">;

/** A new queue to play on, and a way to look at it. */
interface Watched {
  readonly queue: Queue<Carta>;
  readonly look: (game: Solitario) => Sight | undefined;
}

export function record(baraja: readonly Carta[], createQueue: CreateQueue): Recording {
  return play(baraja, createQueue, asStored) ?? play(baraja, createQueue, inOrder)!;
}

function asStored(own: Queue<Carta>): Watched {
  const queue = new TicketedQueue(own);
  function look(): Sight | undefined {
    const storage = drawable(own);
    return storage && { queue: storage, stale: queue.stalePlaces() };
  }
  return { queue, look };
}

function inOrder(queue: Queue<Carta>): Watched {
  return { queue, look: (game) => ({ queue: { inOrder: game.snapshot().queue.map(formatCard) } }) };
}

/** Gives up as soon as a look sees nothing. */
function play(
  baraja: readonly Carta[],
  createQueue: CreateQueue,
  watch: (queue: Queue<Carta>) => Watched,
): Recording | undefined {
  const frames: Frame[] = [];
  try {
    const { queue, look } = watch(createQueue(baraja.length));
    const game = new Solitario(baraja, { createQueue: () => queue, createStack });
    let stacked: Carta[] = [];
    let last: Step | undefined;
    for (;;) {
      const seen = look(game);
      if (seen === undefined) return undefined;
      frames.push({ ...seen, stacked, last });
      if (game.finished) return { frames: withModulus(frames) };
      const { card, action } = game.step();
      // A copy, since somebody's own queue may give a card that cannot leave a worker.
      last = { card: { palo: card.palo, numero: card.numero }, action };
      if (action === "stacked") stacked = [...stacked, last.card];
    }
  } catch (error) {
    return { frames, fault: error instanceof Error ? error.message : String(error) };
  }
}

/** A mark that runs on past the array, in a game that works, counts round the slots that were used. */
function withModulus(frames: Frame[]): Frame[] {
  const arrays = frames.flatMap(({ queue }) => ("cells" in queue ? [queue] : []));
  const modulus = 1 + Math.max(...arrays.map(({ cells }) => cells.findLastIndex(Boolean)));
  const countsUp = arrays.some((slots) => marksOf(slots).some(({ index }) => index > modulus));
  return countsUp ? frames.map((frame) => ({ ...frame, modulus })) : frames;
}

/** A chain of cards, or an array that has marks and is short enough for a ring. */
function drawable(queue: Queue<Carta>): Storage | undefined {
  const storage = storageOf(queue, cardText);
  // An empty chain leaves no node to be seen.
  if (storage === undefined)
    return queue.isEmpty() ? { from: "", items: [], isWhole: true } : undefined;
  const texts = isSlots(storage) ? storage.cells : storage.items;
  if (texts.length > LARGEST_RING || texts.includes(NO_CARD)) return undefined;
  return !isSlots(storage) || (storage.length > 1 && marksOf(storage).length > 0)
    ? storage
    : undefined;
}

function cardText(item: unknown): string {
  const { palo, numero } = Object(item) as Partial<Carta>;
  const card = DECK.find((each) => each.palo === palo && each.numero === numero);
  return card ? formatCard(card) : NO_CARD;
}
