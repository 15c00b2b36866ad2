// What only a look inside shows: whether a queue is circular, and what it does to the heap.
import { MANY } from "@tapete/card-adt/engine";
import { circularityOf, isSlots, type Storage } from "@tapete/card-adt/storage";
import type { Cause } from "../../model/outcome/cause.js";
import type { Expected } from "../../model/outcome/expected.js";
import type { Dialect } from "./dialect.js";
import type { Faults } from "./referee.js";
import type { ContainerScript } from "./scripts.js";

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

type Seen = Pick<Faults, "fault" | "doubt">;

/** Adds, to the faults in a script's items, what its looks inside have to say. */
export function withInsides(
  faults: Faults,
  script: ContainerScript,
  answers: readonly unknown[],
  dialect: Dialect,
): Faults {
  const looks = <T>(action: "storage" | "heap"): Look<T>[] => {
    const found = [];
    for (let at = 0; at < answers.length; at++)
      if (script.calls[at]?.action === action) found.push({ at, seen: answers[at] as T });
    return found;
  };

  const storage = looks<Storage | null>("storage");
  if (script.mustRefuse && faults.fault && isSlots(storage[0]?.seen)) {
    const { length } = storage[0].seen;
    if (length >= MANY) return { slips: [], doubt: { kind: "arrayTooLong", length } };
  }
  if (faults.fault) return faults;
  const seen =
    script.check === "circular" && storage.length > 0
      ? circularity(script, storage, dialect)
      : heapUse(script, looks<Heap>("heap"));
  return { ...faults, ...seen };
}

function circularity(
  { calls }: ContainerScript,
  looks: readonly Look<Storage | null>[],
  dialect: Dialect,
): Seen {
  const itemsAt = (at: number): { held: string[]; added: number } => {
    const before = calls.slice(0, at);
    const adds = before.filter(({ action }) => action === "add");
    const held = adds.slice(before.filter(({ action }) => action === "remove").length);
    return { held: held.map(({ item }) => dialect.itemText(item)), added: adds.length };
  };
  const found = circularityOf(looks.map(({ at, seen }) => ({ storage: seen, ...itemsAt(at) })));
  if (found.kind === "ring") return {};
  if (found.kind === "arrayUnseen" || found.kind === "reuseUnseen") return { doubt: found };

  const { at: place, ...cause } = found;
  const { at, seen } = looks[place]!;
  if (cause.kind === "itemMoved") return faultAt(at, { kind: "toKeepSlots" }, cause);
  return faultAt(at, { kind: cause.kind === "usesNodes" ? "toUseArray" : "toWrap" }, cause, seen!);
}

function heapUse({ check, container }: ContainerScript, looks: readonly Look<Heap>[]): Seen {
  const [first, last] = [looks[0], looks.at(-1)];
  if (first === undefined || last === undefined) return {};
  if (last.seen.made === 0) return { doubt: { kind: "makesNoNode", unit: container.part } };
  const count = last.seen.blocks - first.seen.blocks;
  if (check === "leak" && count > 0)
    return faultAt(last.at, { kind: "toFreeNodes" }, { kind: "leaked", count });
  if (last.seen.writtenAfterDispose === 0) return {};
  return faultAt(last.at, { kind: "toLeaveDisposed" }, { kind: "wroteDisposed" });
}

function faultAt(at: number, expected: Expected, cause: Cause, storage?: Storage): Seen {
  return { fault: { at, expected, behaviour: { cause }, storage, needsWhole: true } };
}
