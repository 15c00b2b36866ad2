import stringWidth from "string-width";

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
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
