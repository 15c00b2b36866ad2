// Numbers as Spanish and Catalan write them.

export const PERCENT = { style: "percent", maximumFractionDigits: 1 } as const;

export function decimal(score: number): string {
  return score.toFixed(2).replace(".", ",");
}
