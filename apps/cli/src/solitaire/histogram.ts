import type { Distribution, Simulation } from "@tapete/solitaire";
import { paint } from "@tapete/terminal";

/** The share of games, from 0 to 1, that examine a given number of cards. */
type Share = (examined: number) => number;

const MOST_BINS = 15;
/** The exact curve is drawn wherever it is above this share. */
const VISIBLE = 1e-4;
const LABEL_WIDTH = "100-109 100.0% ".length;

export function exactHistogram(distribution: Distribution): string[] {
  return histogram(visible(distribution), exactShare(distribution));
}

export function simulatedHistogram(result: Simulation, distribution: Distribution): string[] {
  const share: Share = (examined) => (result.counts.get(examined) ?? 0) / result.games;
  const span = [result.min, result.max, ...visible(distribution)];
  return [
    ...histogram(span, share, exactShare(distribution)),
    `${" ".repeat(LABEL_WIDTH)}${paint("█", "cyan")} simulated  ${paint("●", "yellow")} exact`,
  ];
}

function exactShare({ counts, outcomes }: Distribution): Share {
  return (examined) => Number(counts.get(examined) ?? 0n) / Number(outcomes);
}

function visible(distribution: Distribution): number[] {
  const share = exactShare(distribution);
  return [...distribution.counts.keys()].filter((examined) => share(examined) > VISIBLE);
}

/** One row a bin, covering every value in `span`: a bar, and a mark where `curve` would end it. */
function histogram(span: readonly number[], bars: Share, curve?: Share): string[] {
  const first = Math.min(...span);
  const values = Math.max(...span) - first + 1;
  const binWidth = Math.ceil(values / MOST_BINS);
  const bins = Array.from({ length: Math.ceil(values / binWidth) }, (_, bin) => {
    const members = Array.from({ length: binWidth }, (_, i) => first + bin * binWidth + i);
    const total = (share: Share): number => members.reduce((sum, n) => sum + share(n), 0);
    const label = binWidth === 1 ? `${members[0]}` : `${members[0]}-${members.at(-1)}`;
    return { label, bar: total(bars), mark: curve ? total(curve) : 0 };
  });

  const room = Math.max(1, Math.min(process.stdout.columns || 80, 80) - LABEL_WIDTH - 2);
  const scale = room / Math.max(...bins.flatMap(({ bar, mark }) => [bar, mark]));
  return bins.map(({ label, bar, mark }) => {
    const cells = "█".repeat(Math.round(bar * scale));
    const drawn = curve ? withMark(cells, Math.round(mark * scale)) : paint(cells, "cyan");
    return `${label.padStart(7)} ${(100 * bar).toFixed(1).padStart(5)}% ${drawn}`.trimEnd();
  });
}

function withMark(cells: string, at: number): string {
  const before = paint(cells.slice(0, at).padEnd(at), "cyan");
  return before + paint("●", "yellow") + paint(cells.slice(at + 1), "cyan");
}
