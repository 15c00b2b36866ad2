import { assemble, handoutOf, inLab, seenOf, type HandedFile } from "@tapete/judge/lab";
import type { Lang } from "@tapete/judge/model";
import type { Sandbox } from "../process/sandbox.js";
import { writeNew } from "./files.js";
import { BUILT_IN_FILE, HANDOUT, locateLab } from "./locate.js";
import { folderAt } from "./open.js";

/** Writes all of a handout or none of it, and returns the paths of the files that a student sees. */
export async function writeStarter(
  lab: string,
  sandbox: Sandbox,
  target: string,
  wanted?: Lang,
): Promise<{ paths: string[]; lang: Lang | undefined; warnings: string[]; hasChecks: boolean }> {
  const location = locateLab(lab);
  const folder = await inLab(lab, () => folderAt(location, sandbox));
  const lang = wanted ?? folder.settings.lang ?? undefined;
  const naming: HandedFile = [BUILT_IN_FILE, `${location.name}${wanted ? ` ${wanted}` : ""}\n`];
  // Nothing is run for a built-in lab, so its starter can be had before its toolchain.
  const own = location.isBuiltIn ? undefined : await inLab(lab, () => assemble(folder));
  const handout = await inLab(lab, () =>
    own ? handoutOf(own, lang) : { seen: seenOf(folder, lang), lab: [naming], hasChecks: true },
  );
  const warnings = (await own?.doubts(false)) ?? [];
  const unseen = handout.lab.map(([path, contents]): HandedFile => [
    `${HANDOUT}/${path}`,
    contents,
  ]);
  const paths = writeNew("the starter", target, [...handout.seen, ...unseen]);
  return {
    paths: paths.slice(0, handout.seen.length),
    lang,
    warnings,
    hasChecks: handout.hasChecks,
  };
}
