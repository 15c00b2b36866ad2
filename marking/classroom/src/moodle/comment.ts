// Our part of a worksheet's comment comes back in the next download, beside whatever the lecturer
// has typed. So its words are a stored format: they must be recognised in every later release.
import { shortened, type Lang } from "@tapete/judge/model";
import type { AdjustedMark } from "@tapete/judge/score";
import { feedbackOf, headingOf, type Say } from "@tapete/judge/words";
import type { Row } from "../marks/row.js";
import { escaped, unescaped } from "../platforms/html-text.js";

const WORDS: Record<Lang, { parts: string; changes: string }> = {
  en: { parts: "By exercise", changes: "Adjusted" },
  es: { parts: "Por ejercicio", changes: "Ajustes" },
  ca: { parts: "Per exercici", changes: "Ajustos" },
};
/** Earlier releases wrote a count of checks, cut short at this length. */
const LONGEST_TALLY = 250;
const TALLIES = [
  { of: "of", passed: "checks passed", failed: "Failed" },
  { of: "de", passed: "comprobaciones superadas", failed: "Fallan" },
  { of: "de", passed: "comprovacions superades", failed: "Fallen" },
];
const LONGEST_FAULTS = 200;

/** What the lecturer typed of a downloaded comment, as plain text. */
export function lecturersPart(comment: string, { results }: Pick<Row, "results">): string {
  // A space ends the list of failures, unless it is in the name of one of the lab's parts.
  const starts = new Set(results.flatMap(({ id }) => /^.*\s/.exec(id) ?? []));
  const literals = [...starts]
    .sort()
    .reverse()
    .map((start) => start.replace(/[^\w\s]/g, "\\$&"));
  const id = `(?:${literals.join("|")})?[^\\s<]+`;
  const tallies = TALLIES.flatMap(({ of, passed, failed }) => {
    const count = `\\d+ ${of} \\d+ ${passed}\\.`;
    return [
      `(?=${count} ${failed}: ).{${LONGEST_TALLY - 1}}…`,
      `${count}(?: ${failed}: (?:${id}, )*${id})?`,
    ];
  });
  const labels = Object.values(WORDS).flatMap(({ parts, changes }) => [parts, changes]);
  const ours = [...tallies, `(?:${labels.join("|")}): «[^»]*»`];
  return unescaped(comment)
    .replace(new RegExp(`\\s*(?:${ours.join("|")})`, "g"), "")
    .trim();
}

/** Our part of a comment: each exercise with its points and its faults, and then the adjustments. */
export function ourPart(mark: AdjustedMark, say: Say): string {
  const parts = feedbackOf(mark, say)
    .parts.filter(({ state }) => state !== "review")
    .map(({ heading, diagnoses }) => {
      const faults = new Set(diagnoses.map((diagnosis) => headingOf(diagnosis, say)));
      const list = shortened([...faults].join("; "), LONGEST_FAULTS);
      return list ? `${heading} (${list})` : heading;
    });
  const quoted = (label: string, text: string): string =>
    text && `${label}: «${text.replace(/[«»]/g, '"').replace(/\s+/g, " ")}»`;
  const words = WORDS[say.lang];
  return [
    quoted(words.parts, parts.join(" | ")),
    quoted(words.changes, mark.changes.map(say).join(" ")),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The lecturer's own words and then ours, as the HTML that Moodle shows. */
export function commentOf(lecturers: string, ours: string): string {
  return escaped([lecturers, ours].filter(Boolean).join(" "));
}
