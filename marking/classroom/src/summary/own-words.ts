// The students who answer in other words than the solution's, gathered so that one decision settles all.
import { linesOf, plain, shortened, type Fault, type Lab, type Line } from "@tapete/judge/model";
import { byPart } from "@tapete/judge/score";
import { inEnglish, markup, type Html } from "@tapete/judge/words";
import type { OwnWords, Row } from "../marks/row.js";
import type { Link } from "./exercises.js";

/** One part's students, each with one case, in the order of the cases. */
interface Gathering {
  readonly heading: string;
  readonly students: readonly (OwnWords & { readonly row: Row })[];
  /** The lines of lab.yaml that would settle it, each with what it does. */
  readonly choices: readonly (readonly [line: string, effect: string])[];
}

const [MOST_NAMED, MOST_QUOTED, LONGEST_QUOTE] = [10, 3, 100];
const UNSURE = "may or may not be right";

export function ownWordsLines(
  lab: Lab,
  rows: readonly Row[],
  nameOf: (row: Row) => string,
): Line[] {
  const quote = (text: string): string =>
    shortened(linesOf(text.trim()).join(" ↵ "), LONGEST_QUOTE);
  return gatherings(lab, rows).flatMap(({ heading, students, choices }): Line[] => {
    const names = students.map(
      ({ row, isSure }) => `${nameOf(row)}${isSure ? "" : ` (${UNSURE})`}`,
    );
    const more = names.splice(MOST_NAMED).length;
    const { id, shown } = students[0]!;
    const quoted = students.filter((each) => each.id === id).slice(0, MOST_QUOTED);
    return [
      {
        text: `${heading}: ${names.join("; ")}${more > 0 ? `; and ${more} more` : ""}`,
        tone: "warning",
      },
      ...plain(
        `  The solution prints: ${quote(inEnglish(shown.expected))}`,
        ...quoted.map((each) => `  ${nameOf(each.row)} prints: ${quote(outputOf(each.shown))}`),
        ...choices.map(([line, effect]) => `  In lab.yaml, ${line} ${effect}.`),
      ),
    ];
  });
}

export function ownWordsHtml(lab: Lab, rows: readonly Row[], link: Link): Html[] {
  return gatherings(lab, rows).map(({ heading, students, choices }) => {
    const tables = [...new Set(students.map(({ id }) => id))].map((id) => {
      const own = students.filter((each) => each.id === id);
      const { steps, expected } = own[0]!.shown;
      const lines = own.map(
        ({ row, isSure, shown }) =>
          markup`<tr><td>${link(row)}${!isSure && markup`<br><span class="quiet">${UNSURE}</span>`}</td><td><pre class="code">${outputOf(shown)}</pre></td></tr>`,
      );
      return markup`<pre class="code">${steps.map(inEnglish).join("\n")}</pre>
<table class="outputs"><tr><th>The solution</th><td><pre class="code">${inEnglish(expected)}</pre></td></tr>
${lines}</table>`;
    });
    return markup`<h2>${heading}</h2>
<p>${choices.map(([line, effect]) => markup`In lab.yaml, <code>${line}</code> ${effect}.`)}</p>
${tables}`;
  });
}

function gatherings({ checks }: Lab, rows: readonly Row[]): Gathering[] {
  return [...byPart(checks)].flatMap(([part, cases]) => {
    const students = rows.flatMap((row) => {
      const own = row.ownWords.filter((each) => each.part === part);
      // The lecturer has to see the case that is not sure, if there is one.
      const telling = own.find(({ isSure }) => !isSure) ?? own[0];
      return telling ? { ...telling, row } : [];
    });
    const placeOf = ({ id }: OwnWords): number => cases.findIndex((each) => each.id === id);
    const choices = [
      [`wording: { ${part}: free }`, "accepts their words, where the answers are surely right"],
      [`wording: { ${part}: fixed }`, "fails them"],
    ] as const;
    const heading = `To review, since ${part} answers in its own words`;
    return students.length > 0
      ? { heading, choices, students: students.sort((a, b) => placeOf(a) - placeOf(b)) }
      : [];
  });
}

function outputOf({ cause }: Fault): string {
  return "text" in cause ? cause.text : inEnglish(cause);
}
