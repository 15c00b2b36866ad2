import type { Carta, Palo } from "@tapete/card-adt";
import { drawStorage } from "@tapete/card-adt/storage";
import { formatCard, suitName, type Step } from "@tapete/solitaire";
import { counted, paint, printable } from "@tapete/terminal";
import { drawCard } from "../terminal/card.js";
import { fits, inRows, sideBySide, type Block, type WindowSize } from "../terminal/layout.js";
import type { State } from "./round.js";

/** All that one frame shows. */
export interface Frame extends State {
  readonly source: string;
  readonly names: string;
}

export const HIDDEN = "This queue's storage cannot be seen, so here are its cards.";

const PALOS = [1, 2, 3, 4] as const;
const COLOURS = { 1: "yellow", 2: "red", 3: "cyan", 4: "green" } as const;
const PILE_WIDTH = 7;
const RULE = "Stack the first card if it is the next of its suit. If not, it goes to the back.";
const SHORT_RULE = "Next of its suit? Stack it. Else requeue";

/** What just happened, in plain text. */
export function plainNews(state: State): Block {
  return [...(state.last ? [news(state.last, formatCard)] : [RULE]), ...ending(state)];
}

/** A frame for a terminal: the queue as cards if they fit, and as text down to 40 by 12. */
export function drawFrame(frame: Frame, window: WindowSize): Block {
  const title = `${paint("Solitaire", "bold")}  ${frame.source}`;
  const rule = window.columns < RULE.length ? SHORT_RULE : RULE;
  const status = [
    `Examined: ${paint(String(frame.examined), "bold")}  Stacked: ${paint(String(frame.stacked), "bold")}`,
    ...(frame.finished
      ? ending(frame).map((line) => paint(line, "bold"))
      : [
          frame.last ? news(frame.last, paintCard) : rule,
          paint("Any key: one step   ESC: quit", "dim"),
        ]),
  ];
  const hidden = frame.storage === null ? paint(HIDDEN, "dim") : "";
  const large = [
    hidden,
    ...queueBlock(frame, window, true),
    "",
    ...piles(frame, true),
    "",
    ...status,
  ];
  // The title may be clipped, so its width has no say.
  if (fits(["", ...large], window)) return [`${title}  ${paint(frame.names, "dim")}`, ...large];
  return [title, ...queueBlock(frame, window, false), ...piles(frame, false), ...status];
}

function queueBlock(frame: Frame, { columns }: WindowSize, isLarge: boolean): Block {
  if (frame.storage) {
    const bands = isLarge ? 3 : 1;
    const lines = drawStorage(frame.storage, columns, bands);
    // Its height stays the same, so that the piles do not move.
    return Array.from({ length: 3 * bands + 2 }, (_, line) =>
      printable(lines[line] ?? "").replace(/\b(Ini|Fin)\b/g, (mark) =>
        paint(mark, "bold", "yellow"),
      ),
    );
  }
  if (!isLarge) return queueRows(frame, Math.floor(columns / 4), queuedText, 1);
  return [
    frame.finished
      ? "Queue: empty"
      : `  ▼ next of ${counted(frame.queue.length, "card")} in the queue`,
    ...queueRows(frame, Math.min(16, Math.floor(columns / 5)), queuedCard, 3),
  ];
}

function queueRows(
  frame: Frame,
  perRow: number,
  draw: (card: Carta, isNext: boolean) => Block,
  height: number,
): Block {
  const cardsPerRow = Math.max(1, perRow);
  const cards = frame.queue.map((card, index) => draw(card, index === 0));
  const lines = inRows(cards, cardsPerRow).flatMap((row) => sideBySide(row));
  // The whole deck's rows stay reserved, so that the piles do not move as the queue shrinks.
  const reserved = height * Math.ceil((frame.queue.length + frame.stacked) / cardsPerRow);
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

function piles(frame: Frame, tall: boolean): Block {
  return sideBySide(
    PALOS.map((palo) => pile(frame, palo, tall)),
    " ",
  );
}

function pile({ tops, last }: Frame, palo: Palo, tall: boolean): Block {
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

function ending({ finished, examined, longerThan }: State): Block {
  if (!finished) return [];
  const standing = longerThan === undefined ? [] : [`That is longer than ${longerThan}% of deals.`];
  return [`Finished after examining ${counted(examined, "card")}.`, ...standing];
}
