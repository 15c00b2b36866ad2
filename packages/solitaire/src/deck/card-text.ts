import type { Carta, Numero, Palo } from "@tapete/card-adt";
import { isCard, PALOS } from "./bounds.js";

const SUIT_NAMES = { 1: "oros", 2: "copas", 3: "espadas", 4: "bastos" } as const;

/** The name of a suit: `oros`, `copas`, `espadas` or `bastos`. */
export function suitName(palo: Palo): string {
  if (palo in SUIT_NAMES) return SUIT_NAMES[palo];
  throw new RangeError(`Cannot name suit ${palo}: suits go from 1 to 4`);
}

/** A card's number and the initial of its suit, as in `12b`. */
export function formatCard({ palo, numero }: Carta): string {
  return `${numero}${suitName(palo).charAt(0)}`;
}

/** Reads what {@link formatCard} writes, in either case and perhaps after a zero. */
export function parseCard(text: string): Carta | undefined {
  const [, digits, initial] = /^0?([1-9]|1[0-2])(.)$/.exec(text.toLowerCase()) ?? [];
  const palo = PALOS.find((palo) => SUIT_NAMES[palo].charAt(0) === initial);
  return palo && { palo, numero: Number(digits) as Numero };
}

/** A deck's cards in order, with single spaces between them, as in `1o 12b`. */
export function formatDeck(baraja: readonly Carta[]): string {
  return baraja.map(formatCard).join(" ");
}

/** Names, for an error message, whatever turned up where a card should be. */
export function describeValue(value: unknown): string {
  if (isCard(value)) return formatCard(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (!("palo" in value && "numero" in value)) return "an object with no palo and numero";
  return `{ palo: ${String(value.palo)}, numero: ${String(value.numero)} }`;
}
