/** One row of a table, already split into cells. */
export interface Row {
  readonly cells: readonly string[];
  /** Where the row starts, counted from 1. It orders the rows, and errors name it. */
  readonly line: number;
}

const LONGEST_QUOTE = 40;
/** Characters that show as nothing, or as a plain space. */
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

export function refusal({ line }: Row, fault: string, column?: string): RangeError {
  return new RangeError(`line ${line}${column ? `, column ${column}` : ""}: ${fault}`);
}

/** A cell as an error shows it: short, and with whatever cannot be seen spelt out. */
export function quoted(cell: string): string {
  const text = cell.trim();
  if (text === "") return "an empty cell";
  const shown = text.slice(0, LONGEST_QUOTE).replace(INVISIBLE, (character) => {
    const code = character.codePointAt(0)!.toString(16).padStart(4, "0");
    return code.length === 4 ? `\\u${code}` : `\\u{${code}}`;
  });
  return `"${shown}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}
