// The two-player model of Zwick and Paterson ("The memory game"), without their pass.
//
// With `pairs` left and `known` unmatched cards seen, the mover flips an unseen card and takes its
// mate if that is known. If not, there is a choice of second card.

/** Move 1 flips a known card, which gives nothing away. Move 2 flips another unseen card. */
export type Move = 1 | 2;

export interface Choice {
  readonly move: Move;
  /** The mover's expected lead, in pairs, if both players go on choosing this way. */
  readonly lead: number;
}

/** The model never changes, so its rows are computed once, on demand: `table[pairs][known]`. */
const table: Choice[][] = [[{ move: 2, lead: 0 }]];

export function bestChoice(pairs: number, known: number): Choice {
  while (table.length <= pairs) table.push(solveRow(table.length, table.at(-1)!));
  return table[pairs]![known]!;
}

/** Solves `n` pairs from the row for `n - 1`, starting where most is known. */
function solveRow(n: number, fewer: readonly Choice[]): Choice[] {
  const row = new Array<Choice>(n + 1);
  // With one card of every pair known, each unseen card makes a pair.
  row[n] = { move: 2, lead: n };
  // A state outside the table is always weighted by a probability of 0.
  const lead = (choices: readonly Choice[], k: number): number => choices[k]?.lead ?? 0;

  for (let k = n - 1; k >= 0; k--) {
    const unseen = 2 * n - k;
    const mateKnown = k / unseen;
    const gain = mateKnown * (1 + lead(fewer, k - 1));
    const opponentAfter1 = lead(row, k + 1);
    // The second unseen card gives the opponent a known pair, makes the mover's pair, or is new.
    const afterPair = 1 + lead(fewer, k);
    const opponentAfter2 =
      (k * afterPair - afterPair + (unseen - k - 2) * lead(row, k + 2)) / (unseen - 1);
    const move = k >= 1 && opponentAfter1 < opponentAfter2 ? 1 : 2;
    row[k] = {
      move,
      lead: gain - (1 - mateKnown) * (move === 1 ? opponentAfter1 : opponentAfter2),
    };
  }
  return row;
}
