// Sorts a student's results and files by the parts of the lab.
import type { Lab, Wanted } from "../model/lab.js";
import { LANGS } from "../model/lang.js";
import type { Fault } from "../model/outcome/outcome.js";
import { baseOf, Source } from "../model/source.js";
import { linesOf } from "../model/text.js";
import { byPart, standingOf, weightOf } from "../score/mark.js";
import type { Absence, Part, Result } from "../score/mark.js";
import type { LabFolder } from "./folder.js";
import { stemOf, type Picked } from "./pick.js";
import { translatedFile } from "./translation.js";

/** The lines of a starter, in any language, that doing nothing would take the place of. */
export function placeholdersIn(
  starter: readonly Source[],
  { language, settings }: LabFolder,
): Set<string> {
  const texts = starter.flatMap((file) =>
    LANGS.map((lang) => translatedFile(file, settings, lang).text),
  );
  const lines = texts.flatMap(linesOf).map((line) => line.trim());
  return new Set(lines.filter((line) => language.idle(line) !== line));
}

/** `files` are the lab's own, as they were found among the student's `sources`. */
export function partsOf(
  lab: Lab,
  all: readonly Result[],
  files: ReadonlyMap<string, Picked>,
  sources: readonly Source[],
): Part[] {
  const parts = byPart(all);
  const fileOf = (part: string): Wanted | undefined =>
    lab.wanted.find(({ name }) => lab.wanted.length === 1 || stemOf(baseOf(name)) === stemOf(part));
  const ownOf = (part: string): Picked | undefined => files.get(fileOf(part)?.name ?? "");
  const spokenFor = [...parts.keys()].map(ownOf);

  return [...parts].map(([id, results]) => {
    const [file, own] = [fileOf(id), ownOf(id)];
    const faults = results.flatMap((result) => (result.status === "failed" ? result.fault : []));
    const isBlamed = ({ path }: Source): boolean =>
      faults.some(({ place }) => place?.file === path);
    const standing = standingOf(results, weightOf(all));
    const isBlank = own instanceof Source && file!.isBlank(own);
    const blank =
      isBlank && faults.every(({ place }) => !place || place.file === own.path) ? own : undefined;
    const earnsNothing = !standing.isInDoubt && standing.score === 0;
    const absence = earnsNothing ? absenceIn(faults, blank, lab) : undefined;
    // Where its own file is not known, it may be in any that is not another part's.
    const isOwn = (source: Source): boolean =>
      own instanceof Source ? source === own : !absence && !spokenFor.includes(source);
    const about = sources.filter((source) => isOwn(source) || isBlamed(source));
    return { id, results, ...standing, absence, sources: about };
  });
}

function absenceIn(
  faults: readonly Fault[],
  blank: Source | undefined,
  lab: Lab,
): Absence | undefined {
  const [{ expected, cause, place }] = faults as [Fault];
  if (expected.kind === "toExist" && faults.every((fault) => fault.expected.kind === "toExist")) {
    const nearMiss = cause.kind === "missingName" ? cause.nearMiss : undefined;
    return { kind: "notHandedIn", file: expected.file, nearMiss };
  }
  if (blank) return { kind: "stillStarter", file: blank.path };
  const isUnwritten = faults.every((fault) => lab.placeholders.has(fault.place?.text ?? ""));
  return isUnwritten ? { kind: "stillStarter", file: place!.file, line: place!.line } : undefined;
}
