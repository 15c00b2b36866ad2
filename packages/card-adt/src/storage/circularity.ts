import { isSlots, type Slots, type Storage } from "./storage.js";

/** A queue's storage at one moment, and the items that it then holds, written as its cells are. */
export interface Look {
  readonly storage: Storage | null | undefined;
  readonly held: readonly string[];
  /** How many items it has taken so far. */
  readonly added?: number;
}

/** Whether a queue is a ring. Where it is seen not to be, `at` is the place of the look that shows it. */
export type Circularity =
  | { readonly kind: "ring" }
  | { readonly kind: "arrayUnseen" }
  | { readonly kind: "reuseUnseen"; readonly length: number }
  | { readonly kind: "usesNodes"; readonly at: number }
  | { readonly kind: "arrayGrew"; readonly at: number; readonly from: number; readonly to: number }
  | {
      readonly kind: "itemMoved";
      readonly at: number;
      readonly item: string;
      readonly from: number;
      readonly to: number;
    };

interface ArrayLook extends Look {
  readonly storage: Slots;
}

/** An array that starts empty may grow to this many slots before the growth is worth showing. */
const FEW_SLOTS = 5;

/**
 * A ring leaves its items in their slots, and is seen to use a slot again. To tell, keep a few
 * distinct items in a queue, and look before and after each of some removals, and then twice more,
 * many laps apart. {@link lapOf} gives such steps. Looks that stop short give `reuseUnseen`.
 */
export function circularityOf(looks: readonly Look[]): Circularity {
  const first = looks[0]?.storage;
  if (first && !isSlots(first)) return { kind: "usesNodes", at: 0 };
  if (!first || !looks.every(showsItems)) return { kind: "arrayUnseen" };
  return movement(looks) ?? growth(looks) ?? reuse(looks);
}

function showsItems(look: Look): look is ArrayLook {
  const { storage, held } = look;
  return isSlots(storage) && held.every((item) => storage.cells.includes(item));
}

/** Two looks that hold as many items have more than one call between them, and are not compared. */
function movement(looks: readonly ArrayLook[]): Circularity | undefined {
  for (let at = 1; at < looks.length; at++) {
    const [before, after] = [looks[at - 1]!, looks[at]!];
    if (before.held.length === after.held.length) continue;
    const [{ cells: old }, { cells, first }] = [before.storage, after.storage];
    const slotOf = (item: string, isNew: boolean): number =>
      cells.findIndex((cell, slot) => cell === item && (old[slot] !== item) === isNew);
    const kept = after.held.filter((item) => before.held.includes(item));
    // Moved items may leave copies behind. One new copy alone may be what a free slot is filled with.
    const areAllCopied = kept.length > 1 && kept.every((item) => slotOf(item, true) !== -1);
    const item = areAllCopied ? kept[0] : kept.find((each) => slotOf(each, false) === -1);
    if (item === undefined) continue;
    const from = old.lastIndexOf(item) + first;
    return { kind: "itemMoved", at, item, from, to: slotOf(item, true) + first };
  }
  return undefined;
}

/** A line takes no more items than it has slots, and its front never moves both ways. */
function reuse(looks: readonly ArrayLook[]): Circularity {
  const fronts = looks.flatMap(({ storage: { cells }, held: [front = ""] }) => {
    const slot = cells.indexOf(front);
    // An item that is stored twice does not tell where the front is.
    return slot !== -1 && slot === cells.lastIndexOf(front) ? [slot] : [];
  });
  const ways = fronts.slice(1).map((slot, at) => Math.sign(slot - fronts[at]!));
  const { storage, added = 0 } = looks.at(-1)!;
  const isReused = added > storage.length || (ways.includes(1) && ways.includes(-1));
  return isReused ? { kind: "ring" } : { kind: "reuseUnseen", length: storage.length };
}

function growth(looks: readonly ArrayLook[]): Circularity | undefined {
  const lengths = looks.map(({ storage }) => storage.length);
  if (lengths.at(-1) === lengths.at(-2)) return undefined;
  const from = lengths[0]!;
  const grown = lengths.findIndex((length) => length > Math.max(from, FEW_SLOTS));
  const at = grown === -1 ? looks.length - 1 : grown;
  return { kind: "arrayGrew", at, from, to: lengths[at]! };
}
