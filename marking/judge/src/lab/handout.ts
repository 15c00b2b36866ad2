// What a student gets: the starter, the tests and the given files, and what makes that a lab too.
import { stringify } from "yaml";
import { partOf } from "../model/lab.js";
import type { Lang } from "../model/lang.js";
import type { Source } from "../model/source.js";
import type { AssembledLab } from "./assemble.js";
import { LabError } from "./error.js";
import { innerPath, type LabFolder } from "./folder.js";
import type { Study } from "./language.js";
import { SETTINGS_FILE } from "./settings.js";
import { translatedFile } from "./translation.js";

export type HandedFile = readonly [path: string, contents: Uint8Array | string];

export interface Handout {
  /** What the student sees, side by side. */
  readonly seen: HandedFile[];
  /** The lab, less every file and every id that is not handed out. */
  readonly lab: HandedFile[];
  /** It has none if every test is hidden. */
  readonly hasChecks: boolean;
}

export function handoutOf(lab: AssembledLab, lang: Lang | undefined): Handout {
  const files = handedOut(lab.folder, lab.study.starter, lang);
  const ids = publicIds(lab.study);
  return {
    seen: sideBySide(Object.values(files).flat()),
    lab: publicLab(lab, ids, files, lang),
    hasChecks: ids.length > 0,
  };
}

/** What a student sees of a lab that has its own starter. This runs nothing. */
export function seenOf(folder: LabFolder, lang: Lang | undefined): HandedFile[] {
  return sideBySide(Object.values(handedOut(folder, folder.starter, lang)).flat());
}

/** By their folders in the lab. */
function handedOut(
  { given, shown, settings }: LabFolder,
  starter: readonly Source[],
  lang: Lang | undefined,
): Record<string, Source[]> {
  const translated = (sources: readonly Source[]): Source[] =>
    sources.map((source) => translatedFile(source, settings, lang));
  return {
    given: translated(given),
    starter: translated(starter),
    tests: translated(shown),
  };
}

function sideBySide(sources: readonly Source[]): HandedFile[] {
  const keyOf = (source: Source): string => innerPath(source).toLowerCase();
  for (const source of sources) {
    const first = sources.find((other) => keyOf(other) === keyOf(source))!;
    if (first !== source)
      throw new LabError(
        source,
        undefined,
        `it would be handed out under the same name as ${first.path}`,
      );
  }
  return sources.map((source) => [innerPath(source), source.bytes]);
}

function publicIds(study: Study): string[] {
  const tests = study.tests.flatMap(({ checks }) => checks).filter(({ isHidden }) => !isHidden);
  const shown = tests.filter(({ isRule }) => !isRule).map(({ id }) => partOf(id));
  return [
    ...study.described.flatMap(({ checks }) => checks),
    ...tests.filter(({ id, isRule }) => !isRule || shown.includes(partOf(id))),
  ].map(({ id }) => id);
}

function publicLab(
  { name, folder, study }: AssembledLab,
  ids: readonly string[],
  files: Record<string, readonly Source[]>,
  lang: Lang | undefined,
): HandedFile[] {
  const { title, weights, essential, exact, wording, forbid, seconds, deck, containers, game } =
    folder.settings;
  const parts = ids.map(partOf);
  const isPublic = (name: string): boolean => ids.includes(name) || parts.includes(name);
  const publicOf = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(values).filter(([key]) => isPublic(key)));
  const settings = {
    version: 1,
    title: title ?? name,
    lang,
    weights: publicOf(weights),
    essential: essential.filter((id) => ids.includes(id)),
    exact: exact.filter(isPublic),
    wording: typeof wording === "string" ? wording : wording && publicOf(wording),
    forbid: publicOf(forbid),
    seconds: seconds ?? undefined,
    deck: deck ?? undefined,
    containers: containers ?? undefined,
    game: game ?? undefined,
    files: folder.files,
  };
  return [
    [SETTINGS_FILE, stringify(settings)],
    ...study.records,
    ...study.tests.flatMap((suite) => suite.record()),
    ...Object.entries(files).flatMap(([inner, sources]) =>
      sources.map((source): HandedFile => [`${inner}/${innerPath(source)}`, source.bytes]),
    ),
  ];
}
