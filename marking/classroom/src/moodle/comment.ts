// Our part of a worksheet's comment comes back in the next download, beside whatever the lecturer
// has typed. So its words are a stored format: they must be recognised in every later release.
import { shortened, type Lang } from "@tapete/judge/model";
import type { Row } from "../marks/row.js";
import { escaped, unescaped } from "../platforms/html-text.js";

const WORDS: Record<Lang, { of: string; passed: string; failed: string; changes: string }> = {
  en: { of: "of", passed: "checks passed", failed: "Failed", changes: "Adjusted" },
  es: { of: "de", passed: "comprobaciones superadas", failed: "Fallan", changes: "Ajustes" },
  ca: { of: "de", passed: "comprovacions superades", failed: "Fallen", changes: "Ajustos" },
};
const LONGEST_TALLY = 250;

/** What the lecturer typed of a downloaded comment, as plain text. */
export function lecturersPart(comment: string, { results }: Pick<Row, "results">): string {
  // A space ends the list of failures, unless it is in the name of one of the lab's parts.
  const starts = new Set(results.flatMap(({ id }) => /^.*\s/.exec(id) ?? []));
  const literals = [...starts]
    .sort()
    .reverse()
    .map((start) => start.replace(/[^\w\s]/g, "\\$&"));
  const id = `(?:${literals.join("|")})?[^\\s<]+`;
  const ours = Object.values(WORDS).flatMap(({ of, passed, failed, changes }) => {
    const count = `\\d+ ${of} \\d+ ${passed}\\.`;
    return [
      `(?=${count} ${failed}: ).{${LONGEST_TALLY - 1}}…`,
      `${count}(?: ${failed}: (?:${id}, )*${id})?`,
      `${changes}: «[^»]*»`,
    ];
  });
  return unescaped(comment)
    .replace(new RegExp(`\\s*(?:${ours.join("|")})`, "g"), "")
    .trim();
}

/** The lecturer's `own` words and then ours, as the HTML that Moodle shows. `changes` are sentences. */
export function commentOn(
  { results }: Pick<Row, "results">,
  changes: readonly string[],
  own: string,
  lang: Lang,
): string {
  const words = WORDS[lang];
  const passed = results.filter(({ status }) => status === "passed").length;
  const failed = results.filter(({ status }) => status === "failed").map(({ id }) => id);
  const list = failed.length > 0 ? ` ${words.failed}: ${failed.join(", ")}` : "";
  const tally = `${passed} ${words.of} ${results.length} ${words.passed}.${list}`;
  const quoted = changes.join(" ").replace(/[«»]/g, '"').replace(/\s+/g, " ");
  const ours = [
    passed + failed.length > 0 ? shortened(tally, LONGEST_TALLY) : "",
    quoted && `${words.changes}: «${quoted}»`,
  ];
  return escaped([own, ...ours].filter(Boolean).join(" "));
}
