// The scripts behind each check of a stack or a queue. A script does only what its check is about:
// `empty` alone removes from an empty container, and `full` alone adds to a full one.
import { TOTAL_CARTAS } from "@tapete/card-adt";
import { call, RUBBISH, stepOf, type Call, type ContainerScript } from "./calls.js";
import type { Kind, Plan } from "./calls.js";
import type { Dialect } from "./dialect.js";

const DECK = TOTAL_CARTAS;
const LONGEST_SEQUENCE = 7;
/** More than an array of 1,024 slots holds. */
export const MANY = 1100;
/** Not a multiple of any likely length, so that storage which swells and shrinks is seen to. */
const SOME_MORE = 1013;

const [ADD, REMOVE, PEEK] = [call("add"), call("remove"), call("peek")];
const [IS_EMPTY, STORAGE, HEAP] = [call("isEmpty"), call("storage"), call("heap")];

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const repeated = (count: number, ...calls: Call[]): Call[] => range(count).flatMap(() => calls);

/** The scripts of the named checks. A name with none is judged on the others' answers. */
export function scriptsOf(
  kind: Kind,
  laws: readonly string[],
  dialect: Dialect,
): ContainerScript[] {
  const plans = plansOf(kind, dialect);
  return laws.flatMap((law) =>
    // Every check starts with one item, so that a basic fault is shown in its simplest form.
    (plans[law] ? [...plans.first!, ...plans[law].toSorted(surestFirst)] : []).map((plan) => ({
      ...plan,
      kind,
      law,
      group: `${kind}.${law}`,
      steps: plan.calls.map(stepOf),
    })),
  );
}

/** A script that may not count comes last, or its crash would keep one that does from running. */
function surestFirst(a: Plan, b: Plan): number {
  return Number(a.unlessFailed !== undefined) - Number(b.unlessFailed !== undefined);
}

function plansOf(kind: Kind, { language }: Dialect): Partial<Record<string, Plan[]>> {
  const isPascal = language === "pascal";
  const capacities = isPascal ? [DECK] : [2, 3, 4, DECK];
  const take = isPascal ? [PEEK, REMOVE] : [REMOVE];
  const fillAndDrain = (count: number): Call[] => [
    ...repeated(count, ADD),
    ...repeated(count, ...take),
  ];
  const rotations = (count: number): Call[] => repeated(count, ADD, ...take);

  const on = (capacity: number, calls: Call[], rubbish: number = RUBBISH.none): Plan => ({
    calls: [call("begin", rubbish), call(kind), call("create", capacity), ...numbered(calls)],
  });
  /** Reads find most faults soonest, but one that tidies up as it reads can also hide a fault. */
  const bothWays = (capacity: number, calls: Call[]): Plan[] => [
    on(capacity, withReads(calls)),
    ...(isPascal ? [] : [on(capacity, calls)]),
  ];
  const offsets = (capacity: number): number[] => (kind === "queue" ? range(capacity + 3) : [0]);

  /** How many it takes is its own affair, so it is drained for as long as it says it holds any. */
  const overfilled = (capacity: number, offset: number, count: number): Plan => ({
    ...on(capacity, [
      ...rotations(offset),
      STORAGE,
      // The commonest sign of one item too many is a ring that looks empty.
      ...repeated(count, ADD, IS_EMPTY),
      ...repeated(count, call("stopIfEmpty"), PEEK, REMOVE),
    ]),
    // Holding one too few is a matter for `fill`.
    room: capacity - 1,
    ...(offset > 0 && { unlessFailed: "wrap" }),
  });
  const onceThrough = [ADD, ADD, ADD, ...rotations(2), ...repeated(3, ...take)];
  /** A queue that cannot be refilled is charged for that, and not for all that follows from it. */
  const alsoRefilled = (plan: (calls: Call[]) => Plan): Plan[] => [
    plan(fillAndDrain(1)),
    plan(onceThrough),
    { ...plan([...fillAndDrain(1), ...onceThrough]), unlessFailed: "refill" },
  ];
  const twice = (calls: Call[]): Call[] =>
    calls.flatMap((each) => [call(kind, 0), each, call(kind, 1), each]);

  return {
    first: [on(DECK, withReads(fillAndDrain(1)))],
    empty: [
      on(DECK, [IS_EMPTY, PEEK, REMOVE, REMOVE, ...withReads(fillAndDrain(2))]),
      on(DECK, [...fillAndDrain(1), IS_EMPTY, PEEK, REMOVE, IS_EMPTY]),
      {
        ...on(DECK, [...fillAndDrain(1), REMOVE, ...withReads(fillAndDrain(2))]),
        unlessFailed: "refill",
      },
      // Once every slot has held an item, a read with no guard finds a stale one.
      ...capacities.map((capacity) => ({
        ...on(capacity, [...rotations(capacity + 2), IS_EMPTY, PEEK, REMOVE, IS_EMPTY]),
        unlessFailed: kind === "queue" ? "wrap" : "refill",
      })),
    ],
    order: [
      ...sequences(LONGEST_SEQUENCE, take).flatMap((calls) => bothWays(DECK, calls)),
      // Everywhere else the items ascend, which would let a container that sorts them pass.
      ...bothWays(DECK, storing([2, 3, 1, 4], take)),
    ],
    fill: (isPascal ? [DECK] : [1, ...capacities, 12]).flatMap((capacity) =>
      bothWays(capacity, fillAndDrain(capacity)),
    ),
    refill: [1, 2, 3].flatMap((count) => bothWays(DECK, repeated(3, ...fillAndDrain(count)))),
    wrap: [
      ...capacities.flatMap((capacity) => [
        ...bothWays(capacity, rotations(2 * capacity + 4)),
        ...offsets(capacity).map((offset) => ({
          // One item stays, so that a queue which starts afresh when empty has to go round too.
          ...on(capacity, [ADD, ...rotations(offset), ...fillAndDrain(capacity - 1), ...take]),
          unlessFailed: "fill",
        })),
      ]),
      on(
        DECK,
        withReads([...repeated(5, ADD), ...rotations(2 * DECK + 9), ...repeated(5, ...take)]),
      ),
      on(DECK, [ADD, ...rotations(MANY), ...take]),
    ],
    full: [
      ...capacities.flatMap((capacity) =>
        offsets(capacity)
          .filter((offset) => offset < 3 || offset >= capacity - 1)
          .map((offset) => overfilled(capacity, offset, capacity + 3)),
      ),
      { ...overfilled(capacities[0]!, 0, MANY), mustRefuse: true },
    ],
    circular: [
      on(isPascal ? DECK : 4, [
        ...[ADD, ADD, ADD],
        ...repeated(8, STORAGE, ...take, STORAGE, ADD),
        ...repeated(MANY, ...take, ADD),
        STORAGE,
        ...repeated(SOME_MORE, ...take, ADD),
        STORAGE,
        ...repeated(3, ...take),
      ]),
    ],
    independent: [
      on(DECK, [
        ...[ADD, call(kind, 1), call("create", DECK)],
        ...twice(fillAndDrain(3)),
        ...[call(kind, 0), ...take],
      ]),
    ],
    falsy: [-1, -2, -3].flatMap((item) => bothWays(DECK, storing([item, 1], take))),
    identity: [on(DECK, storing([-4, -5], take))],
    create: alsoRefilled((calls) => on(DECK, [IS_EMPTY, ...withReads(calls)], RUBBISH.inRecord)),
    new: alsoRefilled((calls) => on(DECK, [...withReads(calls), HEAP], RUBBISH.inNewNodes)),
    dispose: alsoRefilled((calls) =>
      on(DECK, [...withReads(calls), HEAP], RUBBISH.inDisposedNodes),
    ),
    leak: alsoRefilled((calls) => on(DECK, [HEAP, ...withReads(calls), HEAP])),
  };
}

/** Every order of `length` adds and removals that never removes from empty, each then drained. */
function sequences(length: number, take: Call[], held = 0): Call[][] {
  if (length === 0) return [repeated(held, ...take)];
  return [
    ...(held > 0 ? sequences(length - 1, take, held - 1).map((rest) => [...take, ...rest]) : []),
    ...sequences(length - 1, take, held + 1).map((rest) => [ADD, ...rest]),
  ];
}

function storing(items: readonly number[], take: Call[]): Call[] {
  return [...items.map((item) => call("add", item)), ...repeated(items.length, ...take)];
}

/** Asks after each change whether it is empty and, unless it is, what comes next. */
function withReads(calls: readonly Call[]): Call[] {
  let held = 0;
  return calls.flatMap((each) => {
    if (each.action === "peek") return [];
    held += each.action === "add" ? 1 : -1;
    return held > 0 ? [each, IS_EMPTY, PEEK] : [each, IS_EMPTY];
  });
}

/** Makes the added items 1, 2, 3 and so on, so that none can pass for another. */
function numbered(calls: readonly Call[]): Call[] {
  let count = 0;
  return calls.map((each) => (each === ADD ? call("add", ++count) : each));
}
