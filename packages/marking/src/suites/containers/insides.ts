// What only a look inside shows: whether a queue is circular, and what it does to the heap.
import { isSlots, type Slots, type Storage } from "@tapete/card-adt/storage";
import type { ContainerScript } from "./calls.js";
import type { Dialect } from "./dialect.js";
import { MANY } from "./laws.js";
import type { Verdict } from "./referee.js";

/** What a driver answers for the heap. */
interface Heap {
  /** How many blocks were ever asked for, and how many of them are still in use. */
  readonly made: number;
  readonly blocks: number;
  readonly writtenAfterDispose: number;
}

interface Look<T> {
  readonly at: number;
  readonly seen: T;
}

type Finding = Pick<Verdict, "fault" | "doubt">;

/** Adds, to the verdict on a script's items, what its looks inside have to say. */
export function withInsides(
  verdict: Verdict,
  script: ContainerScript,
  answers: readonly unknown[],
  dialect: Dialect,
): Verdict {
  const looks = <T>(action: "storage" | "heap"): Look<T>[] => {
    const found = [];
    for (let at = 0; at < answers.length; at++)
      if (script.calls[at]?.action === action) found.push({ at, seen: answers[at] as T });
    return found;
  };

  const storage = looks<Storage | null>("storage");
  if (script.mustRefuse && verdict.fault && isSlots(storage[0]?.seen)) {
    const { length } = storage[0].seen;
    if (length >= MANY) return { slips: [], doubt: { kind: "arrayTooLong", length } };
  }
  if (verdict.fault) return verdict;
  const finding =
    script.law === "circular" && storage.length > 0
      ? circularity(script, storage, dialect)
      : heapUse(script.law, looks<Heap>("heap"));
  return { ...verdict, ...finding };
}

function circularity(
  { calls }: ContainerScript,
  looks: readonly Look<Storage | null>[],
  dialect: Dialect,
): Finding {
  const { at: firstAt, seen: firstSeen } = looks[0]!;
  if (firstSeen && !isSlots(firstSeen)) {
    const actual = { kind: "usesNodes" } as const;
    return {
      fault: { at: firstAt, expected: { kind: "toUseArray" }, actual, storage: firstSeen },
    };
  }
  const heldAt = (at: number): string[] => {
    const before = calls.slice(0, at);
    return before
      .filter(({ action }) => action === "add")
      .slice(before.filter(({ action }) => action === "remove").length)
      .map(({ argument }) => dialect.itemText(argument));
  };
  const showsItems = (look: Look<Storage | null>): look is Look<Slots> =>
    isSlots(look.seen) &&
    heldAt(look.at).every((item) => (look.seen as Slots).cells.includes(item));
  if (!looks.every(showsItems)) {
    return {
      doubt: { kind: "arrayUnseen" },
    };
  }

  // The looks come in pairs round a removal, but for the last two, which are many laps apart.
  for (let pair = 0; pair < looks.length - 2; pair += 2) {
    const [before, after] = [looks[pair]!, looks[pair + 1]!];
    for (const item of heldAt(after.at)) {
      const from = before.seen.cells.findIndex(
        (cell, at) => cell === item && after.seen.cells[at] !== item,
      );
      if (from === -1) continue;
      const { first } = before.seen;
      const to = after.seen.cells.indexOf(item) + first;
      const actual = { kind: "itemMoved", item, from: from + first, to } as const;
      return { fault: { at: after.at, expected: { kind: "toKeepSlots" }, actual } };
    }
  }

  const [later, latest] = looks.slice(-2).map(({ seen }) => seen.length);
  if (later === latest) return {};
  const start = looks[0]!.seen.length;
  const grown = looks.find(({ seen }) => seen.length > Math.max(start, 5)) ?? looks.at(-1)!;
  const actual = { kind: "arrayGrew", from: start, to: grown.seen.length } as const;
  const expected = { kind: "toWrap" } as const;
  return { fault: { at: grown.at, expected, actual, storage: grown.seen } };
}

function heapUse(law: string, looks: readonly Look<Heap>[]): Finding {
  const [first, last] = [looks[0], looks.at(-1)];
  if (first === undefined || last === undefined) return {};
  if (last.seen.made === 0) return { doubt: { kind: "makesNoNode", unit: "UPiCop" } };
  const kept = last.seen.blocks - first.seen.blocks;
  if (law === "leak" && kept > 0) {
    const actual = { kind: "leaked", count: kept } as const;
    return { fault: { at: last.at, expected: { kind: "toFreeNodes" }, actual } };
  }
  if (last.seen.writtenAfterDispose === 0) return {};
  const actual = { kind: "wroteDisposed" } as const;
  return { fault: { at: last.at, expected: { kind: "toLeaveDisposed" }, actual } };
}
