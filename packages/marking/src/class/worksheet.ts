import Papa from "papaparse";
import { InputError } from "../errors.js";

/** Moodle's grading worksheet. */
export interface Worksheet {
  readonly header: readonly string[];
  readonly participants: readonly Participant[];
  readonly gradeColumn: number;
  readonly commentColumn: number | undefined;
  readonly language: Language;
}

export interface Participant {
  readonly cells: readonly string[];
  readonly id: string;
  /** Absent from a worksheet for anonymous marking. */
  readonly name: string | undefined;
  readonly maximum: number;
  readonly decimalMark: string;
}

export type Language = keyof typeof COLUMNS;

const COLUMNS = {
  en: { grade: "Grade", maximum: "Maximum grade", comment: "Feedback comments", name: "Full name" },
  es: {
    grade: "Calificación",
    maximum: "Calificación máxima",
    comment: "Comentarios de retroalimentación",
    name: "Nombre completo",
  },
  ca: {
    grade: "Qualificació",
    maximum: "Qualificació màxima",
    comment: "Comentaris de retroacció",
    name: "Nom complet",
  },
} as const;
const LANGUAGES = Object.keys(COLUMNS) as Language[];
const SEPARATORS = [",", ";", "\t"];
const MOST_TITLE_ROWS = 20;
const IDENTIFIER = /^[\p{L}\p{M}\s]+(\d+)$/u;
/** A mark before exactly three digits could separate thousands. */
const MAXIMUM = /^\d+(?:([.,])(?!\d{3}$)\d+)?$/;

export function parseWorksheet(text: string): Worksheet {
  if (text.startsWith("PK"))
    throw new InputError("it is a spreadsheet's own format. Save it as CSV UTF-8");
  if (text.includes("\uFFFD"))
    throw new InputError("it is not UTF-8 text. Save it as CSV UTF-8, or download it again");
  const { separator, language, at } = findHeader(text);
  const { data, errors } = split(text, separator);
  if (errors[0]) throw new InputError(`row ${(errors[0].row ?? 0) + 1} has a quote out of place`);

  const header = data[at]!;
  const column = (name: keyof (typeof COLUMNS)[Language]): number | undefined =>
    columnOf(header, COLUMNS[language][name]);
  const [maximumColumn, nameColumn] = [column("maximum")!, column("name")];
  // A spreadsheet saves 10,00 as 10. It chooses semicolons where its decimal mark is a comma.
  const usualMark = separator === ";" && language !== "en" ? "," : ".";

  const participants = data.flatMap((cells, index): Participant[] => {
    if (index <= at || cells.every((cell) => cell.trim() === "")) return [];
    const refusal = (fault: string): InputError => new InputError(`row ${index + 1} ${fault}`);
    if (cells.length > header.length && cells.slice(header.length).some((cell) => cell !== ""))
      throw refusal("has more cells than the header. Is a decimal comma unquoted?");
    const id = IDENTIFIER.exec(cells[0]!.trim())?.[1];
    if (id === undefined)
      throw refusal(`starts with "${cells[0]}", not with an identifier such as Participant 12`);
    const written = cells[maximumColumn]?.trim() ?? "";
    const [number, decimalMark = usualMark] = MAXIMUM.exec(written) ?? [];
    const maximum = Number(number?.replace(",", "."));
    if (!(maximum > 0))
      throw refusal(
        `has "${written}" for its maximum grade, which is not plainly a number above 0`,
      );
    const name = nameColumn === undefined ? undefined : cells[nameColumn]?.trim() || undefined;
    return [{ cells: header.map((_, each) => cells[each] ?? ""), id, name, maximum, decimalMark }];
  });
  if (participants.length === 0) throw new InputError("it has no participants");
  return {
    header,
    participants,
    gradeColumn: column("grade")!,
    commentColumn: column("comment"),
    language,
  };
}

function findHeader(text: string): { separator: string; language: Language; at: number } {
  for (const separator of SEPARATORS) {
    const rows = split(text, separator, MOST_TITLE_ROWS).data;
    for (const language of LANGUAGES) {
      const { grade, maximum } = COLUMNS[language];
      const at = rows.findIndex((row) =>
        [grade, maximum].every((name) => columnOf(row, name) !== undefined),
      );
      if (at !== -1) return { separator, language, at };
    }
  }
  const wanted = LANGUAGES.map(
    (language) => `${COLUMNS[language].grade} and ${COLUMNS[language].maximum}`,
  );
  throw new InputError(
    `it is not a grading worksheet with a numeric grade. It needs the columns ${wanted.join(", or ")}`,
  );
}

function split(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, preview });
}

function columnOf(header: readonly string[], name: string): number | undefined {
  const bare = (cell: string): string => cell.normalize().trim().replace(/\.$/, "").toLowerCase();
  const found = header.flatMap((cell, at) => (bare(cell) === bare(name) ? [at] : []));
  if (found.length > 1) throw new InputError(`it has the column ${name} twice`);
  return found[0];
}
