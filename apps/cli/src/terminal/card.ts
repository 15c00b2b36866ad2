import { paint, type Style } from "@tapete/terminal";
import { centred } from "./layout.js";

/** The four corners, then the horizontal and the vertical edge. */
const BORDERS = {
  plain: ["╭", "╮", "╰", "╯", "─", "│"],
  marked: ["╔", "╗", "╚", "╝", "═", "║"],
  vacant: ["╭", "╮", "╰", "╯", "╌", "╎"],
} as const;

export interface CardLook {
  /** Terminal cells between the side edges. */
  readonly width: number;
  readonly border: keyof typeof BORDERS;
  readonly borderStyles: readonly Style[];
  /** Written into the bottom edge. */
  readonly caption?: string;
}

/** Draws a card around the lines of its face. */
export function drawCard(face: readonly string[], look: CardLook): string[] {
  const { width, caption = "" } = look;
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = BORDERS[look.border];
  const edge = (text: string): string => paint(text, ...look.borderStyles);
  return [
    edge(topLeft + across.repeat(width) + topRight),
    ...face.map((line) => edge(down) + centred(line, width) + edge(down)),
    edge(bottomLeft + centred(caption, width, across) + bottomRight),
  ];
}
