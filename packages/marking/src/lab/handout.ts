// What a student gets: the starter, the tests and the given files, and what makes that a lab too.
import { stringify } from "yaml";
import type { Source } from "../hand-in/hand-in.js";
import type { Lang } from "../lang.js";
import { assemble, type AssembledLab } from "./assemble.js";
import { inLab, LabError } from "./error.js";
import { writeNew } from "./files.js";
import { innerPath, PRINTING_FILE, readLabFolder } from "./folder.js";
import { partOf } from "./lab.js";
import { BUILT_IN_FILE, HANDOUT, locateLab } from "./locate.js";
import { SETTINGS_FILE } from "./settings.js";
import { translatedFile } from "./translation.js";

type File = readonly [path: string, contents: Buffer | string];

interface Handout {
  readonly seen: File[];
  readonly unseen: File[];
  readonly lang: Lang | undefined;
}

/** Writes all of a handout or none of it, and returns the paths of the files that a student sees. */
export async function writeStarter(
  lab: string,
  target: string,
  wanted?: Lang,
): Promise<{ paths: string[]; lang: Lang | undefined }> {
  const { seen, unseen, lang } = await inLab(lab, () => handoutOf(lab, wanted));
  const all = [
    ...seen,
    ...unseen.map(([path, contents]): File => [`${HANDOUT}/${path}`, contents]),
  ];
  return { paths: writeNew("the starter", target, all).slice(0, seen.length), lang };
}

async function handoutOf(lab: string, wanted: Lang | undefined): Promise<Handout> {
  const { name, path, isBuiltIn } = locateLab(lab);
  const naming: File[] = [[BUILT_IN_FILE, `${name}${wanted ? ` ${wanted}` : ""}\n`]];
  const folder = readLabFolder(path, name);
  const lang = wanted ?? folder.settings.lang ?? undefined;
  // Nothing is run for a built-in lab, so its starter can be had before its toolchain.
  const assembled = isBuiltIn ? undefined : await assemble(folder);
  const translated = (sources: readonly Source[]): Source[] =>
    sources.map((source) => translatedFile(source, folder.settings, lang));
  const files = {
    given: translated(folder.given),
    starter: translated((assembled ?? folder).starter),
    tests: translated(folder.tests.map(({ file }) => file)),
  };
  const unseen = assembled ? publicLab(assembled, files, lang) : naming;
  return { seen: sideBySide(Object.values(files).flat()), unseen, lang };
}

function sideBySide(sources: readonly Source[]): File[] {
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

/** The lab, less every file and every id that is not handed out. */
function publicLab(
  { name, folder, examples, suites }: AssembledLab,
  files: Record<string, readonly Source[]>,
  lang: Lang | undefined,
): File[] {
  const { title, weights, essential, forbid, seconds, deck, containers, game } = folder.settings;
  const shown = folder.tests.map(({ part }) => part);
  const ids = [
    ...suites.flatMap((suite) => (suite === examples ? [] : suite.checks)),
    ...examples.checks.filter(({ id, isHidden }) => !isHidden && shown.includes(partOf(id))),
  ].map(({ id }) => id);
  const parts = ids.map(partOf);
  const publicOf = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(values).filter(([key]) => ids.includes(key) || parts.includes(key)),
    );
  const settings = {
    version: 1,
    title: title ?? name,
    lang,
    weights: publicOf(weights),
    essential: essential.filter((id) => ids.includes(id)),
    forbid: publicOf(forbid),
    seconds,
    deck: deck ?? undefined,
    containers: containers ?? undefined,
    game: game ?? undefined,
    files: folder.files,
  };
  return [
    [SETTINGS_FILE, stringify(settings)],
    [PRINTING_FILE, `${JSON.stringify(examples.printing())}\n`],
    ...Object.entries(files).flatMap(([inner, sources]) =>
      sources.map((source): File => [`${inner}/${innerPath(source)}`, source.bytes]),
    ),
  ];
}
