import { COLUMNS } from "@tapete/judge/lab";
import type { Lab } from "@tapete/judge/model";
import { byPart } from "@tapete/judge/score";

/** The column of each part, by its name, in marks.csv and the adjustments: first those by hand. */
export function partColumns({ checks, byHand }: Lab): Map<string, string> {
  const hand = byHand.map(({ name }) => name);
  const taken = [...COLUMNS, ...hand].map((name) => name.toLowerCase());
  const columnFor = (part: string): string =>
    taken.includes(part.trim().toLowerCase()) ? `part:${part}` : part;
  return new Map([
    ...hand.map((name) => [name, name] as const),
    ...[...byPart(checks).keys()].map((part) => [part, columnFor(part)] as const),
  ]);
}
