import { isSlots, type Slots, type Storage } from "./storage.js";

/** A queue's storage at one moment, and the items that it then holds, written as its cells are. */
export interface Look {
  readonly storage: Storage | null | undefined;
  readonly held: readonly string[];
}

/** Whether a queue is a ring. Where it is seen not to be, `at` is the place of the look that shows it. */
export type Circularity =
  | { readonly kind: "ring" }
  | { readonly kind: "arrayUnseen" }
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
 * A ring leaves its items in their slots, and uses its slots again. To tell, keep a few distinct
 * items in a queue, and look before and after each of some removals, and then twice more, many laps apart.
 */
export function circularityOf(looks: readonly Look[]): Circularity {
  const first = looks[0]?.storage;
  if (first && !isSlots(first)) return { kind: "usesNodes", at: 0 };
  if (!first || !looks.every(showsItems)) return { kind: "arrayUnseen" };
  return movement(looks) ?? growth(looks) ?? { kind: "ring" };
}

function showsItems(look: Look): look is ArrayLook {
  const { storage, held } = look;
  return isSlots(storage) && held.every((item) => storage.cells.includes(item));
}

function movement(looks: readonly ArrayLook[]): Circularity | undefined {
  for (let at = 1; at < looks.length - 1; at += 2) {
    const { cells: before, first } = looks[at - 1]!.storage;
    const after = looks[at]!.storage.cells;
    for (const item of looks[at]!.held) {
      const from = before.findIndex((cell, slot) => cell === item && after[slot] !== item);
      if (from === -1) continue;
      return { kind: "itemMoved", at, item, from: from + first, to: after.indexOf(item) + first };
    }
  }
  return undefined;
}

function growth(looks: readonly ArrayLook[]): Circularity | undefined {
  const lengths = looks.map(({ storage }) => storage.length);
  if (lengths.at(-1) === lengths.at(-2)) return undefined;
  const from = lengths[0]!;
  const grown = lengths.findIndex((length) => length > Math.max(from, FEW_SLOTS));
  const at = grown === -1 ? looks.length - 1 : grown;
  return { kind: "arrayGrew", at, from, to: lengths[at]! };
}
