import type { Carta, Palo } from "@tapete/card-adt";
import { formatCard, suitName, type Snapshot, type Step } from "@tapete/solitaire";
import { drawCard } from "../terminal/card.js";
import { fits, inRows, sideBySide, type Block, type WindowSize } from "../terminal/layout.js";
import { counted } from "../terminal/output.js";
import { paint } from "../terminal/style.js";

/** All that one frame shows. */
export interface Table extends Snapshot {
  readonly source: string;
  readonly units: string;
  readonly last?: Step;
}

const PALOS = [1, 2, 3, 4] as const;
const COLOURS = { 1: "yellow", 2: "red", 3: "cyan", 4: "green" } as const;
const PILE_WIDTH = 7;

/** What just happened, in plain text. */
export function plainNews(table: Table): Block {
  return [
    ...(table.last ? [news(table.last, formatCard)] : []),
    ...(table.finished ? [ending(table)] : []),
  ];
}

/** A frame for a terminal: the queue as cards if they fit, and as text down to 40 by 12. */
export function drawTable(table: Table, window: WindowSize): Block {
  const title = `${paint("Solitaire", "bold")}  ${table.source}`;
  const status = [
    `Examined: ${paint(String(table.examined), "bold")}  Stacked: ${paint(String(table.stacked), "bold")}`,
    table.last ? news(table.last, (card) => paintCard(card)) : "",
    table.finished ? paint(ending(table), "bold") : paint("Any key: one step   ESC: quit", "dim"),
  ];
  const large = [
    "",
    table.finished
      ? "Queue: empty"
      : `  ▼ next of ${counted(table.queue.length, "card")} in the queue`,
    ...queueRows(table, Math.min(16, Math.floor(window.columns / 5)), queuedCard, 3),
    "",
    ...piles(table, true),
    "",
    ...status,
  ];
  // The title may be clipped, so its width has no say.
  if (fits(["", ...large], window)) return [`${title}  ${paint(table.units, "dim")}`, ...large];
  const queue = queueRows(table, Math.floor(window.columns / 4), queuedText, 1);
  return [title, ...queue, ...piles(table, false), ...status];
}

function queueRows(
  table: Table,
  perRow: number,
  draw: (card: Carta, isNext: boolean) => Block,
  height: number,
): Block {
  const cardsPerRow = Math.max(1, perRow);
  const cards = table.queue.map((card, index) => draw(card, index === 0));
  const lines = inRows(cards, cardsPerRow).flatMap((row) => sideBySide(row));
  // The whole deck's rows stay reserved, so that the piles do not move as the queue shrinks.
  const reserved = height * Math.ceil((table.queue.length + table.stacked) / cardsPerRow);
  return Array.from({ length: reserved }, (_, line) => lines[line] ?? "");
}

function queuedCard(card: Carta, isNext: boolean): Block {
  return drawCard([paintCard(card, 3)], {
    width: 3,
    border: isNext ? "marked" : "plain",
    borderStyles: isNext ? ["bold"] : [COLOURS[card.palo]],
  });
}

function queuedText(card: Carta, isNext: boolean): Block {
  return [isNext ? `>${paint(paintCard(card, 3), "inverse")}` : ` ${paintCard(card, 3)}`];
}

function piles(table: Table, tall: boolean): Block {
  return sideBySide(
    PALOS.map((palo) => pile(table, palo, tall)),
    " ",
  );
}

function pile({ tops, last }: Table, palo: Palo, tall: boolean): Block {
  const top = tops[palo - 1];
  const face = top ? paintCard(top) : "";
  const justGrew = last?.action === "stacked" && last.card.palo === palo;
  return drawCard(tall ? ["", face, ""] : [face], {
    width: PILE_WIDTH,
    border: justGrew ? "marked" : top ? "plain" : "vacant",
    borderStyles: [COLOURS[palo]],
    caption: suitName(palo),
  });
}

function paintCard(card: Carta, width = 0): string {
  return paint(formatCard(card).padStart(width), COLOURS[card.palo], "bold");
}

function news({ card, action }: Step, format: (card: Carta) => string): string {
  const place = action === "stacked" ? `onto ${suitName(card.palo)}` : "to the back of the queue";
  return `${format(card)} went ${place}.`;
}

function ending(table: Table): string {
  return `Finished after examining ${counted(table.examined, "card")}.`;
}
