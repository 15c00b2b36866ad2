import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { assemble, handoutOf, inLab } from "@tapete/judge/lab";
import type { AssembledLab, HandedFile, LabFolder, PackedLab } from "@tapete/judge/lab";
import { InputError, type Lang } from "@tapete/judge/model";
import { PACKAGES } from "@tapete/judge/python";
import type { Sandbox } from "../process/sandbox.js";
import { filesAt, writeNew } from "./files.js";
import { locateLab, type Location } from "./locate.js";
import { folderAt } from "./open.js";
import { hashesOfChecks, hashOf } from "./page-checks.js";
import { pageWith } from "./page-file.js";

/** A built-in lab is public, so its page holds all of it. Any other's holds its handout. */
export async function writePage(
  lab: string,
  sandbox: Sandbox,
  file: string,
  wanted?: Lang,
): Promise<{ warnings: string[] }> {
  const refusal = (why: string): InputError =>
    new InputError(`Cannot write a page for ${lab}: ${why}`);
  if (!/\.html?$/i.test(file)) throw refusal(`${file} does not end in .html`);
  if (existsSync(file)) throw refusal(`${file} exists. Choose another name`);

  const location = locateLab(lab);
  const folder = await inLab(lab, () => folderAt(location, sandbox));
  if (folder.language.name !== "Python")
    throw refusal(`it is in ${folder.language.name}, and a page runs only Python`);
  const own = location.isBuiltIn ? undefined : await inLab(lab, () => assemble(folder));
  const [needed] = own ? packagesOf(own) : [];
  if (needed) throw refusal(`it needs the package ${needed}, and a page has only Python's library`);

  const lang = wanted ?? location.lang ?? folder.settings.lang ?? "en";
  const files = own ? await inLab(lab, () => handoutOf(own, lang).lab) : everyFile(location);
  const warnings = (await own?.doubts(false)) ?? [];
  const examples = own?.study.tests.flatMap((suite) => suite.shownRuns?.() ?? []) ?? [];
  const html = await pageWith({
    name: location.name,
    ...idsOf(location, folder),
    checks: hashesOfChecks(folder, own?.study.starter ?? folder.starter, examples),
    examples,
    lang,
    files: files.map(([path, contents]) => [path, Buffer.from(contents).toString("base64")]),
  });
  writeNew("the page", dirname(file), [[basename(file), html]]);
  return { warnings };
}

function packagesOf({ study }: AssembledLab): string[] {
  const [, json = "[]"] = study.records.find(([name]) => name === PACKAGES.name) ?? [];
  return JSON.parse(json) as string[];
}

function everyFile(location: Location): HandedFile[] {
  const lab = filesAt(location);
  return lab.entries.flatMap((entry) => lab.read(entry)).map(({ path, bytes }) => [path, bytes]);
}

/** Two labs may share a name, so a lecturer's is known by its folder. */
function idsOf(
  { name, path, isBuiltIn }: Location,
  { files }: LabFolder,
): Pick<PackedLab, "origin" | "formerId"> {
  if (isBuiltIn) return { origin: name, formerId: name };
  const folder = realpathSync(path);
  return { origin: hashOf(folder), formerId: hashOf(JSON.stringify([folder, files])) };
}
