// What a student gets: the starter, the tests and the given files, and what makes that a lab too.
import { stringify } from "yaml";
import type { Source } from "../hand-in/hand-in.js";
import { COMPILED } from "../labs/compiled.js";
import { assemble, type AssembledLab } from "./assemble.js";
import { inLab, LabError } from "./error.js";
import { writeNew } from "./files.js";
import { innerPath, PRINTING_FILE, readLabFolder, type LabFolder } from "./folder.js";
import { partOf } from "./lab.js";
import { BUILT_IN_FILE, HANDOUT, locateLab } from "./locate.js";
import { SETTINGS_FILE } from "./settings.js";

type File = readonly [path: string, contents: Buffer | string];

/** Writes all of a handout or none of it, and returns the paths of the files that a student sees. */
export async function writeStarter(lab: string, target: string): Promise<string[]> {
  const { seen, unseen } = await inLab(lab, () => handoutOf(lab));
  const all = [
    ...seen,
    ...unseen.map(([path, contents]): File => [`${HANDOUT}/${path}`, contents]),
  ];
  return writeNew("the starter", target, all).slice(0, seen.length);
}

async function handoutOf(lab: string): Promise<{ seen: File[]; unseen: File[] }> {
  const { name, path, isBuiltIn } = locateLab(lab);
  const naming: File[] = [[BUILT_IN_FILE, `${name}\n`]];
  if (isBuiltIn && COMPILED.has(name))
    return { seen: [...COMPILED.get(name)!.starter()], unseen: naming };

  const folder = readLabFolder(path, name);
  // Nothing is run for a built-in lab, so its starter can be had before its toolchain.
  if (isBuiltIn) return { seen: sideBySide(folder, folder.starter), unseen: naming };
  const assembled = await assemble(folder);
  return { seen: sideBySide(folder, assembled.starter), unseen: publicLab(assembled) };
}

function sideBySide({ given, tests }: LabFolder, starter: readonly Source[]): File[] {
  const sources = [...given, ...starter, ...tests.map(({ file }) => file)];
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
function publicLab({ name, folder, examples, starter }: AssembledLab): File[] {
  const { title, lang, weights, essential, forbid, seconds } = folder.settings;
  const parts = folder.tests.map(({ part }) => part);
  const ids = examples.checks
    .filter(({ id, isHidden }) => !isHidden && parts.includes(partOf(id)))
    .map(({ id }) => id);
  const publicOf = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(values).filter(([key]) => ids.includes(key) || parts.includes(key)),
    );
  const settings = {
    version: 1,
    title: title ?? name,
    lang: lang ?? undefined,
    weights: publicOf(weights),
    essential: essential.filter((id) => ids.includes(id)),
    forbid: publicOf(forbid),
    seconds,
    files: folder.files,
  };
  const under = (inner: string, sources: readonly Source[]): File[] =>
    sources.map((source) => [`${inner}/${innerPath(source)}`, source.bytes]);
  return [
    [SETTINGS_FILE, stringify(settings)],
    [PRINTING_FILE, `${JSON.stringify(examples.printing())}\n`],
    ...under(
      "tests",
      folder.tests.map(({ file }) => file),
    ),
    ...under("given", folder.given),
    ...under("starter", starter),
  ];
}
