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

/** The model never changes, so its rows are computed once, on demand: `solved[pairs][known]`. */
const solved: Choice[][] = [[{ move: 2, lead: 0 }]];

export function bestChoice(pairs: number, known: number): Choice {
  while (solved.length <= pairs) solved.push(solveRow(solved.length, solved.at(-1)!));
  return solved[pairs]![known]!;
}

/** Solves `n` pairs from the row for `n - 1`, starting where most is known. */
function solveRow(n: number, fewer: readonly Choice[]): Choice[] {
  const row = new Array<Choice>(n + 1);
  // With one card of every pair known, each unseen card makes a pair.
  row[n] = { move: 2, lead: n };
  // A state outside the rows is always weighted by a probability of 0.
  const lead = (choices: readonly Choice[], k: number): number => choices[k]?.lead ?? 0;

  for (let k = n - 1; k >= 0; k--) {
    const unseen = 2 * n - k;
    // Move 1 leaves the opponent to play, with one more card known.
    const afterMove1 = -lead(row, k + 1);

    // Move 2 flips one of the other unseen cards. There are three cases.
    const takingAPair = 1 + lead(fewer, k);
    // One card is the first card's mate, and the mover takes the pair.
    const ownPair = takingAPair;
    // Each of k cards matches a known one, and the opponent takes that pair.
    const givenPair = k * -takingAPair;
    // Each of the rest is new, and leaves the opponent to play with two more cards known.
    const newCard = (unseen - k - 2) * -lead(row, k + 2);
    const afterMove2 = (ownPair + givenPair + newCard) / (unseen - 1);

    const move = k >= 1 && afterMove1 > afterMove2 ? 1 : 2;
    const ifMateKnown = 1 + lead(fewer, k - 1);
    const ifNot = move === 1 ? afterMove1 : afterMove2;
    const mateKnown = k / unseen;
    row[k] = { move, lead: mateKnown * ifMateKnown + (1 - mateKnown) * ifNot };
  }
  return row;
}
