import { inspect } from "node:util";
import type { Carta } from "@tapete/card-adt";
import { formatCard } from "@tapete/solitaire";

/** An item as it is written in a slot: a card as in `12b`, and anything else as Node shows it. */
export function itemText(item: unknown): string {
  if (typeof item === "string") return item === "" ? '""' : item;
  const { palo, numero } = Object(item) as Partial<Carta>;
  if (palo && numero && palo >= 1 && palo <= 4 && Number.isInteger(palo))
    return formatCard({ palo, numero });
  return inspect(item, { depth: 0, breakLength: Infinity });
}
