// The laws of a stack and a queue, as scripts of calls. This package's kit and the marking of labs
// both run them, each under a policy of its own.
import { add, call, numbered, REMOVE, times, type Call, type Kind, type Script } from "./calls.js";

export type Law =
  "empty" | "order" | "fill" | "wrap" | "refill" | "independent" | "falsy" | "identity";

/** How much a set of checks asks. */
export interface Policy {
  /** No script asks for more, so the exercise's fixed 49 slots are a correct design for 48. */
  readonly capacity: number;
  /** The capacities to fill. */
  readonly sizes: readonly number[];
  /** The capacities at which a ring is sent round. */
  readonly rings: readonly number[];
  /** The items that a test for truth would lose. */
  readonly falsy: readonly unknown[];
  /**
   * Under a strict policy, one fault may break any number of laws. Under a forgiving one, a script
   * does only what its law is about, or else names the law that it leans on.
   */
  readonly isStrict: boolean;
}

export interface LawScript extends Script {
  /** A law whose breach would fail this script too. */
  readonly leansOn?: Law | undefined;
}

/** Past the end of a ring that rounds 48 up to a power of two, twice. */
export const FAR_BEYOND = 130;
/** More than an array of 1,024 slots holds. */
export const MANY = 1100;
const SMALL_CAPACITIES = [1, 2, 3];
const CARD = { palo: 1, numero: 1 };
/** Two of these look alike, and one comes twice. */
export const OBJECTS: readonly object[] = [CARD, { ...CARD }, CARD, [CARD], []];

/** Its item is given when the script is numbered. */
export const ADD = add(0);
const READS = [call("isEmpty"), call("peek")];

export const adds = (count: number): Call[] => times(count, () => ADD);
export const removes = (count: number): Call[] => times(count, () => REMOVE);
export const rotations = (count: number): Call[] =>
  times(2 * count, (i) => (i % 2 === 0 ? ADD : REMOVE));
export const fillAndDrain = (count: number): Call[] => [...adds(count), ...removes(count)];

export function on(capacity: number, calls: readonly Call[], leansOn?: Law): LawScript {
  return { capacity, calls: numbered(calls), leansOn };
}

/** The scripts of each law, shortest first. */
export const LAWS: Record<Law, (policy: Policy, kind: Kind) => LawScript[]> = {
  /** It starts empty, and removing from it then changes nothing. */
  empty({ capacity, rings, isStrict }, kind) {
    const atFirst = on(capacity, [...READS, REMOVE, REMOVE, ...fillAndDrain(isStrict ? 1 : 2)]);
    // The other strict laws remove from a container that has been used and is empty again.
    if (isStrict) return [atFirst];
    return [
      atFirst,
      on(capacity, [...fillAndDrain(1), ...READS, REMOVE]),
      on(capacity, [...fillAndDrain(1), REMOVE, ...fillAndDrain(2)], "refill"),
      // Once every slot has held an item, a read with no guard finds a stale one.
      ...rings.map((size) =>
        on(size, [...rotations(size + 2), ...READS, REMOVE], kind === "queue" ? "wrap" : "refill"),
      ),
    ];
  },

  /** Items come out in order, whatever the order of a few adds and removals. */
  order({ capacity, isStrict }) {
    if (isStrict)
      return times(8, (index) => sequences(index + 1)).flatMap((ofOneLength) =>
        SMALL_CAPACITIES.flatMap((size) => ofOneLength.map((calls) => on(size, calls))),
      );
    const ordinary = sequences(7).filter((calls) => heldAfter(calls).every((held) => held >= 0));
    const drained = ordinary.map((calls) => [...calls, ...removes(heldAfter(calls).at(-1)!)]);
    return [...drained.map((calls) => on(capacity, calls)), unsorted(capacity)];
  },

  /** It holds its capacity. */
  fill: ({ capacity, sizes, isStrict }) => [
    ...sizes.map((size) => on(size, fillAndDrain(size))),
    ...(isStrict ? [unsorted(capacity)] : []),
  ],

  /** A queue keeps its order round the end of its array. */
  wrap: ({ capacity, rings, isStrict }) => [
    ...rings.flatMap((size) => [
      ...times(isStrict ? size + 2 : 0, (offset) =>
        on(size, [...rotations(offset), ...fillAndDrain(size)]),
      ),
      on(size, rotations(2 * size + 4)),
      // One item stays, so that a queue which starts afresh when empty has to go round too.
      ...times(size + 3, (offset) =>
        on(size, [ADD, ...rotations(offset), ...fillAndDrain(size - 1), REMOVE], "fill"),
      ),
    ]),
    on(capacity, [...adds(5), ...rotations(2 * capacity + 9), ...removes(5)]),
    on(
      capacity,
      [...adds(capacity - 1), ...rotations(FAR_BEYOND), ...removes(capacity - 1)],
      "fill",
    ),
    on(capacity, [ADD, ...rotations(MANY), REMOVE]),
  ],

  /** It fills again once drained. */
  refill: ({ capacity, isStrict }) =>
    [1, 2, isStrict ? capacity : 3].map((count) =>
      on(capacity, times(3, () => [...fillAndDrain(count), ...removes(isStrict ? 1 : 0)]).flat()),
    ),

  /** Two of them share nothing. */
  independent: ({ capacity, isStrict }) =>
    [1, isStrict ? capacity : 3].map((count) =>
      on(
        capacity,
        fillAndDrain(count).flatMap((each) => [each, { ...each, onOther: true }]),
      ),
    ),

  /** Any value is an item. */
  falsy: ({ capacity, falsy }) => falsy.map((item) => storing(capacity, [item, 1, item])),

  /** It gives back the very object that it was given. */
  identity: ({ capacity }) => [storing(capacity, OBJECTS)],
};

/** Every sequence of adds and removals of one length: the bits of each number spell one. */
function sequences(length: number): Call[][] {
  return times(2 ** length, (bits) => times(length, (i) => ((bits >> i) & 1 ? REMOVE : ADD)));
}

/** The adds less the removals, after each call. */
function heldAfter(calls: readonly Call[]): number[] {
  let held = 0;
  return calls.map(({ action }) => (held += action === "add" ? 1 : -1));
}

/** Everywhere else the items ascend, which would let a container that sorts them pass. */
function unsorted(capacity: number): Script {
  return storing(capacity, [2, 3, 1, 4]);
}

function storing(capacity: number, items: readonly unknown[]): Script {
  return { capacity, calls: [...items.map(add), ...removes(items.length)] };
}
