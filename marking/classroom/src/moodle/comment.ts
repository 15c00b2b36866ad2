// Our part of a worksheet's comment comes back in the next download, beside whatever the lecturer
// has typed. So its words are a stored format: they must be recognised in every later release.
import { shortened, type Lang } from "@tapete/judge/model";
import type { Row } from "../marks/row.js";

const WORDS: Record<Lang, { of: string; passed: string; failed: string; changes: string }> = {
  en: { of: "of", passed: "checks passed", failed: "Failed", changes: "Adjusted" },
  es: { of: "de", passed: "comprobaciones superadas", failed: "Fallan", changes: "Ajustes" },
  ca: { of: "de", passed: "comprovacions superades", failed: "Fallen", changes: "Ajustos" },
};
const OURS = new RegExp(
  Object.values(WORDS)
    .flatMap(({ of, passed, failed, changes }) => [
      `\\d+ ${of} \\d+ ${passed}\\.(?: ${failed}: (?:[^\\s<,]+, )*[^\\s<]+)?`,
      `${changes}: «[^»]*»`,
    ])
    .map((pattern) => `\\s*${pattern}`)
    .join("|"),
  "g",
);
const LONGEST_TALLY = 250;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** The lecturer's own part of `earlier`, and then ours. `changes` are sentences. */
export function commentOn(
  { results }: Pick<Row, "results">,
  changes: readonly string[],
  earlier: string,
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
  // Moodle shows a comment as HTML.
  const escaped = ours.map((text) => text.replace(/[&<>]/g, (sign) => ENTITIES[sign]!));
  return [earlier.replace(OURS, "").trim(), ...escaped].filter(Boolean).join(" ");
}
