import stringWidth from "string-width";

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** A character cell, counted from 0 at the top left. */
export interface Point {
  readonly row: number;
  readonly column: number;
}

/** Some lines that are drawn one under another. */
export type Block = readonly string[];

export function fits(block: Block, { columns, rows }: WindowSize): boolean {
  return block.length <= rows && block.every((line) => stringWidth(line) <= columns);
}

/** Sets blocks of the same height next to each other. */
export function sideBySide(blocks: readonly Block[], gap = ""): string[] {
  return (blocks[0] ?? []).map((_, line) => blocks.map((block) => block[line]).join(gap));
}

/** Blocks that have been placed in a window. */
export interface Placed {
  readonly lines: Block;
  /** A point of the window as a point of one of the blocks, if it falls inside that block. */
  readonly pointIn: (block: Block, point: Point) => Point | undefined;
}

/** Sets blocks one under another, in the middle of the window. */
export function stacked(blocks: readonly Block[], window: WindowSize): Placed {
  const margin = (room: number): number => Math.max(0, Math.floor(room / 2));
  const lines = new Array<string>(margin(window.rows - blocks.flat().length)).fill("");
  const boxes = new Map<Block, { top: number; left: number; width: number }>();
  for (const block of blocks) {
    const width = Math.max(...block.map((line) => stringWidth(line)));
    const left = margin(window.columns - width);
    boxes.set(block, { top: lines.length, left, width });
    lines.push(...block.map((line) => " ".repeat(left) + line));
  }
  return {
    lines,
    pointIn(block, point) {
      const { top, left, width } = boxes.get(block)!;
      const [row, column] = [point.row - top, point.column - left];
      const isInside = row >= 0 && row < block.length && column >= 0 && column < width;
      return isInside ? { row, column } : undefined;
    },
  };
}

/** Pads text to a width in terminal cells, of which a wide character takes two. */
export function centred(text: string, width: number, fill = " "): string {
  const room = Math.max(0, width - stringWidth(text));
  return fill.repeat(Math.floor(room / 2)) + text + fill.repeat(Math.ceil(room / 2));
}

/** Cuts a list into rows of `length` items. The last may be shorter. */
export function inRows<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, row) =>
    items.slice(row * length, (row + 1) * length),
  );
}
