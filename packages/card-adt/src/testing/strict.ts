// The kit's checks: the laws under the strict policy, and what it asks of a container that is full.
import { TOTAL_CARTAS as DECK } from "../cards.js";
import { REMOVE, times, withReads, type Kind, type Script } from "./calls.js";
import {
  adds,
  FAR_BEYOND,
  fillAndDrain,
  LAWS,
  on,
  removes,
  rotations,
  type Policy,
} from "./laws.js";

/** Its name is part of the check's id, which people's marks depend on. */
export interface Check {
  readonly name: string;
  readonly title: string;
  readonly only?: Kind;
  /** Shortest first. */
  readonly scripts: (policy: Policy, kind: Kind) => Script[];
  /** Thousands of calls, made last. No reads are added to them, and a failure is told in loops. */
  readonly longScript?: () => Script;
}

export const STRICT: Policy = {
  capacity: DECK,
  sizes: times(DECK, (index) => index + 1),
  rings: [DECK],
  falsy: [0, "", false, null, undefined, NaN],
  isStrict: true,
};

/** Enough to make a ring grow that starts with up to 4,096 slots. */
const PAST_ANY_START = 4100;
/** Where a counter of 16 bits goes back to 0. */
const COUNTER_WRAP = 2 ** 16;

export const CHECKS: readonly Check[] = [
  {
    name: "empty",
    title: "starts empty, and removing from it then changes nothing",
    scripts: LAWS.empty,
  },
  {
    name: "sequences",
    title: "any 8 adds and removals, at capacities 1 to 3",
    scripts: LAWS.order,
  },
  { name: "fill", title: "holds its capacity, up to a whole deck, in order", scripts: LAWS.fill },
  {
    name: "overfill",
    title: "when full, refuses or grows, and loses nothing",
    scripts: () => [
      ...times(DECK + 2, (offset) => on(DECK, [...rotations(offset), ...fillAndDrain(DECK + 2)])),
      ...[0, 1].map((offset) => on(DECK, [...rotations(offset), ...fillAndDrain(FAR_BEYOND)])),
    ],
    // The first item is moved off slot 0, so that a ring has wrapped by the time that it grows.
    longScript: () =>
      on(DECK, [...adds(5), ...removes(4), ...fillAndDrain(PAST_ANY_START), REMOVE]),
  },
  {
    name: "wrap",
    title: "keeps its order round the end of the array",
    only: "queue",
    scripts: LAWS.wrap,
    longScript: () =>
      on(
        DECK,
        adds(DECK - 1).concat(rotations(COUNTER_WRAP - DECK), withReads(rotations(FAR_BEYOND))),
      ),
  },
  { name: "refill", title: "shows nothing once drained, and fills again", scripts: LAWS.refill },
  { name: "independent", title: "two of them share nothing", scripts: LAWS.independent },
  { name: "falsy", title: 'stores 0, "", false, null, undefined and NaN', scripts: LAWS.falsy },
  {
    name: "identity",
    title: "gives back the very object that it was given",
    scripts: LAWS.identity,
  },
];
