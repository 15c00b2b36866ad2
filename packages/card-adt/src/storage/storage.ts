/** A container's array, as it is stored. */
export interface Slots {
  /** The index of the first slot: 1 in the exercise's Pascal. */
  readonly first: number;
  /** What each slot holds, as text, or `null` for nothing. It may stop short of `length`. */
  readonly cells: readonly (string | null)[];
  readonly length: number;
  /** The container's whole numbers, by the names that it gives them. */
  readonly numbers: Readonly<Record<string, number>>;
  /** What a drawing says in the place of `slots 1 to 49`, as in another language. */
  readonly caption?: string;
}

/** A container's nodes, from the first one on. */
export interface Chain {
  /** The name of the pointer to the first node. */
  readonly from: string;
  readonly items: readonly string[];
  /** Whether it ends in nil, and not in a bad pointer or past what was followed. */
  readonly isWhole: boolean;
  /** The other pointers, such as `Fin`, each with its node's place in `items`. Past the last is nil. */
  readonly pointers?: Readonly<Record<string, number>>;
}

/** How a container is stored: on an array, or as a chain of nodes. */
export type Storage = Slots | Chain;

const EXERCISE_NAMES = /^(ini|fin|cima)$/i;
const INDEX_NAMES =
  /^_?(ini|fin|cima|head|tail|front|rear|back|top|first|last|start|end|read|write)/i;

/** Tells an array from a chain. */
export function isSlots(storage: Storage | null | undefined): storage is Slots {
  return !!storage && "cells" in storage;
}

/** The numbers that point at a slot, such as `Ini`, as opposed to a count or a capacity. */
export function marksOf({ numbers }: Slots): { label: string; index: number }[] {
  return Object.entries(numbers)
    .filter(([name]) => INDEX_NAMES.test(name))
    .map(([name, index]) => ({
      label: EXERCISE_NAMES.test(name)
        ? name[0]!.toUpperCase() + name.slice(1).toLowerCase()
        : name,
      index,
    }));
}

/** As in `Ini = 1, Fin = 50, in slots 1 to 49`. */
export function numbersText({ numbers, first, length, caption }: Slots): string {
  const values = Object.entries(numbers).map(([name, value]) => `${name} = ${value}`);
  const slots = length === 0 ? "no slots" : `slots ${first} to ${first + length - 1}`;
  return [...values, caption ?? slots].join(", ");
}
