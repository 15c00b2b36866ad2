import { InputError, LANGS, type Lang } from "@tapete/judge/model";
import { columnOf, tableIn, type Table } from "./table.js";

/** Moodle's grading worksheet. */
export interface Worksheet {
  readonly header: readonly string[];
  readonly participants: readonly Participant[];
  readonly columns: Columns;
  readonly lang: Lang;
}

export interface Participant {
  readonly cells: readonly string[];
  readonly id: string;
  /** Their name or, under anonymous marking, their identifier. */
  readonly label: string;
  /** Absent under anonymous marking. */
  readonly name: string | undefined;
  /** Only in an assignment that is handed in by groups. */
  readonly group: string | undefined;
  /** What Moodle says of the hand-in, such as that it is a draft, in the lecturer's language. */
  readonly status: string | undefined;
  /** Whether Moodle would ignore a grade for them. */
  readonly isLocked: boolean;
  readonly maximum: number;
  readonly decimalMark: string;
}

type Columns = Record<keyof typeof NAMES, number | undefined> & { grade: number; maximum: number };

/** In English, Spanish and Catalan, and then as other language packs of those have it. */
// prettier-ignore
const NAMES = {
  identifier: ["Identifier", "Identificador"],
  grade: ["Grade", "Calificación", "Qualificació"],
  maximum: ["Maximum grade", "Calificación máxima", "Qualificació màxima"],
  name: ["Full name", "Nombre completo", "Nom complet"],
  group: ["Group", "Grupo", "Grup"],
  status: ["Status", "Estado", "Estat", "Estatus"],
  changeable: ["Grade can be changed", "La calificación puede ser cambiada", "Es pot canviar la qualificació", "La calificación puede cambiarse"],
  modified: ["Last modified (grade)", "Última modificación (calificación)", "Darrera modificació (qualificació)"],
  onlineText: ["Online text", "Texto en línea", "Text en línia"],
  comment: ["Feedback comments", "Comentarios de retroalimentación", "Comentaris de retroacció", "Comentaris de retroalimentació"],
};
const IDENTIFIER = /^[\p{L}\p{M}\s]+(\d+)$/u;
/** A manager sees an anonymous participant as `Participant 12 (Full Name)`. */
const UNMASKED = /^([\p{L}\p{M}\s]+(\d+))(?: \(.*\))?$/su;
const MAXIMUM = /^\d+(?:([.,])(\d+))?$/;

export function parseWorksheet(text: string): Worksheet {
  const table = tableIn(text, (cells) =>
    [NAMES.grade, NAMES.maximum].every((names) => columnOf(cells, names) !== undefined),
  );
  if (table === undefined) {
    const wanted = NAMES.grade.map((grade, at) => `${grade} and ${NAMES.maximum[at]}`);
    throw new InputError(
      `it is not a grading worksheet with a numeric grade. It needs the columns ${wanted.join(", or ")}`,
    );
  }
  const { header, rows } = table;
  if (rows.length === 0) throw new InputError("it has no participants");
  const columns = Object.fromEntries(
    Object.entries(NAMES).map(([column, names]) => [column, columnOf(header, names)]),
  ) as Columns;
  const lang = LANGS.find((_, at) => columnOf(header, [NAMES.grade[at]!]) !== undefined)!;

  const participants = rows.map(({ number, cells }) => {
    try {
      return participantIn(cells, table, columns, lang);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`row ${number} ${error.message}`) : error;
    }
  });
  return { header, participants, columns, lang };
}

function participantIn(
  cells: readonly string[],
  { header, separator }: Table,
  columns: Columns,
  lang: Lang,
): Participant {
  // A grade of 7,5 would make the maximum 5, and may push only an empty comment past the header.
  const mayBeSplit = /^\d+,\d+$/.test(
    cells.slice(columns.grade, columns.grade + 2).join(separator),
  );
  if (cells.slice(header.length).some((cell) => cell !== "" || mayBeSplit))
    throw new InputError("has more cells than the header. Is a decimal comma unquoted?");
  const cell = (column: number | undefined): string | undefined =>
    column === undefined ? undefined : (cells[column]?.trim() ?? "");
  const identifier = cell(columns.identifier ?? 0)!;
  const id = IDENTIFIER.exec(identifier)?.[1];
  if (id === undefined)
    throw new InputError(
      `has "${identifier}" for its identifier, and not one such as Participant 12`,
    );
  const written = cell(columns.name) || undefined;
  const [, mask, maskedId] = UNMASKED.exec(written ?? "") ?? [];
  const name = maskedId === id ? undefined : written;
  return {
    cells: header.map((_, at) => (at === columns.identifier ? identifier : (cells[at] ?? ""))),
    id,
    label: name ?? mask ?? identifier,
    name,
    group: cell(columns.group),
    status: cell(columns.status) || undefined,
    isLocked: cell(columns.changeable)?.toLowerCase() === "no",
    ...scaleOf(cell(columns.maximum)!, separator, lang),
  };
}

function scaleOf(
  written: string,
  separator: string,
  lang: Lang,
): Pick<Participant, "maximum" | "decimalMark"> {
  // A spreadsheet saves 10,00 as 10. It chooses semicolons where its decimal mark is a comma.
  const usualMark = separator === ";" && lang !== "en" ? "," : ".";
  const [number, decimalMark = usualMark, decimals = ""] = MAXIMUM.exec(written) ?? [];
  const maximum = Number(number?.replace(",", "."));
  // Moodle never separates thousands, but a spreadsheet that has saved the file again may.
  const isAsDownloaded = separator === "," && (decimalMark === "." || lang !== "en");
  if (!(maximum > 0) || (decimals.length === 3 && !isAsDownloaded))
    throw new InputError(
      `has "${written}" for its maximum grade, which is not plainly a number above 0`,
    );
  return { maximum, decimalMark };
}
