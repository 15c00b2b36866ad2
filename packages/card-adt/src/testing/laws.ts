import { TOTAL_CARTAS } from "../cards.js";
import {
  add,
  call,
  numbered,
  REMOVE,
  times,
  withReads,
  type Call,
  type Kind,
  type Script,
} from "./calls.js";

/** One check. Its name is part of the check's id, which people's marks depend on. */
export interface Law {
  readonly name: string;
  readonly title: string;
  readonly only?: Kind;
  /** Shortest first. */
  readonly scripts: () => Script[];
  /** Thousands of calls, made last. No reads are added to them, and a failure is told in loops. */
  readonly longScript?: () => Script;
}

const LONGEST_SEQUENCE = 8;
const SMALL_CAPACITIES = [1, 2, 3];
/** No script asks for more, so the exercise's fixed 49 slots are a correct design. */
const DECK = TOTAL_CARTAS;
/** Past the end of a ring that rounds 48 up to a power of two, twice. */
const FAR_BEYOND = 130;
/** Enough to use up an array of 1,024 slots that never wraps. */
const LAPS = 22;
/** Enough to make a ring grow that starts with up to 4,096 slots. */
const PAST_ANY_START = 4100;
/** Where a counter of 16 bits goes back to 0. */
const COUNTER_WRAP = 2 ** 16;

/** Its item is given when the script is numbered. */
const ADD = add(0);

const adds = (count: number): Call[] => times(count, () => ADD);
const removes = (count: number): Call[] => times(count, () => REMOVE);
const rotations = (count: number): Call[] => times(2 * count, (i) => (i % 2 === 0 ? ADD : REMOVE));
const fillAndDrain = (count: number): Call[] => [...adds(count), ...removes(count)];
const onDeck = (calls: Call[]): Script => ({ capacity: DECK, calls: numbered(calls) });
const fromEveryOffset = (calls: Call[]): Script[] =>
  times(DECK + 2, (offset) => onDeck([...rotations(offset), ...calls]));

export const LAWS: readonly Law[] = [
  {
    name: "empty",
    title: "starts empty, and removing from it then changes nothing",
    scripts: () => [onDeck([call("isEmpty"), call("peek"), REMOVE, REMOVE, ...fillAndDrain(1)])],
  },
  {
    name: "sequences",
    title: `any ${LONGEST_SEQUENCE} adds and removals, at capacities 1 to 3`,
    scripts: () =>
      times(LONGEST_SEQUENCE, (index) => sequences(index + 1)).flatMap((ofOneLength) =>
        SMALL_CAPACITIES.flatMap((capacity) => ofOneLength.map((calls) => ({ capacity, calls }))),
      ),
  },
  {
    name: "fill",
    title: "holds its capacity, up to a whole deck, in order",
    scripts: () => [
      ...times(DECK, (i) => ({ capacity: i + 1, calls: numbered(fillAndDrain(i + 1)) })),
      // Everywhere else the items ascend, which would let a container that sorts them pass.
      storing([2, 3, 1, 4]),
    ],
  },
  {
    name: "overfill",
    title: "when full, refuses or grows, and loses nothing",
    scripts: () => [
      ...fromEveryOffset(fillAndDrain(DECK + 2)),
      ...[0, 1].map((offset) => onDeck([...rotations(offset), ...fillAndDrain(FAR_BEYOND)])),
    ],
    // The first item is moved off slot 0, so that a ring has wrapped by the time that it grows.
    longScript: () => onDeck([...adds(5), ...removes(4), ...fillAndDrain(PAST_ANY_START), REMOVE]),
  },
  {
    name: "wrap",
    title: "keeps its order round the end of the array",
    only: "queue",
    scripts: () => [
      ...fromEveryOffset(fillAndDrain(DECK)),
      onDeck([...adds(DECK - 1), ...rotations(FAR_BEYOND), ...removes(DECK - 1)]),
      // One item always stays, so an array that only starts afresh when empty runs out too.
      onDeck([ADD, ...times(LAPS, () => fillAndDrain(DECK - 1)).flat()]),
    ],
    longScript: () =>
      onDeck(
        adds(DECK - 1).concat(rotations(COUNTER_WRAP - DECK), withReads(rotations(FAR_BEYOND))),
      ),
  },
  {
    name: "refill",
    title: "shows nothing once drained, and fills again",
    scripts: () =>
      [1, 2, DECK].map((count) => onDeck(times(3, () => [...fillAndDrain(count), REMOVE]).flat())),
  },
  {
    name: "independent",
    title: "two of them share nothing",
    scripts: () =>
      [1, DECK].map((count) =>
        onDeck(fillAndDrain(count).flatMap((each) => [each, { ...each, onOther: true }])),
      ),
  },
  {
    name: "falsy",
    title: 'stores 0, "", false, null, undefined and NaN',
    scripts: () => [0, "", false, null, undefined, NaN].map((item) => storing([item, 1, item])),
  },
  {
    name: "identity",
    title: "gives back the very object that it was given",
    scripts: () => {
      const card = { palo: 1, numero: 1 };
      return [storing([card, { ...card }, card, [card], []])];
    },
  },
];

/** Every sequence of adds and removals of one length: the bits of each number spell one. */
function sequences(length: number): Call[][] {
  return times(2 ** length, (bits) =>
    numbered(times(length, (i) => ((bits >> i) & 1 ? REMOVE : ADD))),
  );
}

function storing(items: readonly unknown[]): Script {
  return { capacity: DECK, calls: [...items.map(add), ...removes(items.length)] };
}
