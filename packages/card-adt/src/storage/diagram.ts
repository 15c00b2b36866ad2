import { shortened } from "./shortened.js";
import { isSlots, marksOf, numbersText, type Chain, type Slots, type Storage } from "./storage.js";

const WIDEST_CELL = 9;
/** Stands for a run of slots that is left out. */
const GAP = -1;

/**
 * Draws a container as it is stored, within `columns`. An array may take up to `bands` rows of
 * slots. If that is too few, the slots furthest from its ends and its marks are left out.
 */
export function drawStorage(storage: Storage, columns: number, bands = 1): string[] {
  return isSlots(storage) ? drawSlots(storage, columns, bands) : drawChain(storage, columns, bands);
}

function drawSlots(slots: Slots, columns: number, bands: number): string[] {
  const texts = slots.cells.map((cell) => shortened(cell ?? "·", WIDEST_CELL));
  const lastIndex = String(slots.first + texts.length - 1);
  const marks = marksOf(slots).map(({ label, index }) => ({ label, at: index - slots.first }));
  const names = marks.map(({ label }) => shortened(label, WIDEST_CELL));
  const width = [lastIndex, ...names, ...texts].reduce(
    (most, { length }) => Math.max(most, length),
    3,
  );
  const perBand = Math.max(1, Math.floor((columns - 1) / (width + 1)));
  const shown = slotsToShow(texts.length, marks, perBand * bands);

  const lines: string[] = [];
  for (let start = 0; start < shown.length; start += perBand) {
    const band = shown.slice(start, start + perBand);
    const row = (edge: string, text: (at: number) => string): string =>
      `${edge}${band.map((at) => text(at).padStart(width)).join(edge)}${edge}`.trimEnd();
    // Marks that share a slot go one under another.
    const labels = (at: number): string[] =>
      marks
        .filter((mark) => at !== GAP && mark.at === at)
        .map(({ label }) => shortened(label, width));
    const depth = Math.max(bands > 1 ? 1 : 0, ...band.map((at) => labels(at).length));
    lines.push(
      row(" ", (at) => (at === GAP ? "" : String(at + slots.first))),
      row("│", (at) => (at === GAP ? "…" : texts[at]!)),
      ...Array.from({ length: depth }, (_, level) => row(" ", (at) => labels(at)[level] ?? "")),
    );
  }
  return [...lines, shortened(numbersText(slots), columns)];
}

/** Which slots to draw, counted from 0, with a `GAP` for each run that is left out. */
function slotsToShow(count: number, marks: readonly { at: number }[], room: number): number[] {
  if (count <= room) return Array.from({ length: count }, (_, at) => at);
  const anchors = [...marks.map(({ at }) => at), 0, count - 1];
  const chosen = new Set<number>();
  const withGaps = (): number[] =>
    [...chosen]
      .sort((a, b) => a - b)
      .flatMap((at, place, all) => (place > 0 && all[place - 1]! < at - 1 ? [GAP, at] : [at]));

  for (let reach = 0; reach < room; reach++) {
    for (const at of anchors.flatMap((anchor) => [anchor - reach, anchor + reach])) {
      if (at < 0 || at >= count || chosen.has(at)) continue;
      chosen.add(at);
      if (withGaps().length > room) chosen.delete(at);
    }
  }
  return withGaps();
}

function drawChain(chain: Chain, columns: number, bands: number): string[] {
  const { from, items, isWhole, pointers = {} } = chain;
  const lines = [shortened(from, WIDEST_CELL)];
  const words = [...items.map((item) => shortened(item, WIDEST_CELL)), isWhole ? "nil" : "?"];
  for (const word of words) {
    if (lines.at(-1)!.length + ` -> ${word}`.length > columns) lines.push("   ");
    lines[lines.length - 1] += ` -> ${word}`;
  }
  const others = Object.entries(pointers).map(([name, at]) => {
    const onward = words.length - at > 2 ? [words[at], "…"] : words.slice(at);
    return [shortened(name, WIDEST_CELL), ...onward].join(" -> ");
  });
  // A band of slots takes three lines.
  const most = 3 * bands;
  const shown = lines.length > most ? [...lines.slice(0, most - 2), "    …", lines.at(-1)!] : lines;
  return [...shown, ...others];
}
