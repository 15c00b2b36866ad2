import type { ReactNode } from "react";
import type { Spot } from "./card.js";

/** One way to lay the queue on the table, which is 1,000 units square with its origin in the middle. */
export interface Layout {
  /** What lies under the cards: slots, indexes or arrows. */
  readonly ground: ReactNode;
  /** The card in each slot or node, as in `12b`, and where it lies. An empty slot has `null`. */
  readonly cards: readonly { readonly text: string | null; readonly spot: Spot }[];
  /** Each pointer, such as `Ini`: where its label lies, and the way it points in degrees from down. */
  readonly pointers: readonly { readonly label: string; readonly spot: Spot }[];
  /** The y of the piles' centres. */
  readonly pilesAt: number;
  /** The picture in words, for a screen reader. */
  readonly summary: string;
}
