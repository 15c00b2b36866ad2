import type { Lang } from "@tapete/marking";
import {
  checkPath,
  interpreterLines,
  locateLab,
  openLab,
  markJson,
  markLines,
  sayIn,
  weighted,
  writeStarter,
} from "@tapete/marking/labs";
import { chooseSandbox } from "@tapete/marking/process";
import { EXIT_IMPLEMENTATION } from "../errors.js";
import { leavingNothing } from "../students-code.js";
import { printJson } from "../terminal/output.js";
import { printReport } from "../terminal/report.js";

export interface CheckOptions {
  readonly json?: boolean;
  readonly weights?: string;
  readonly lang?: Lang;
  readonly sandbox?: boolean;
}

export async function starter(
  lab: string,
  folder: string,
  options: { lang?: Lang },
): Promise<void> {
  const { paths, lang } = await leavingNothing(() => writeStarter(lab, folder, options.lang));
  const say = sayIn(lang);
  const lines = [...paths.map((path) => say({ kind: "wrote", path })), say({ kind: "fillItIn" })];
  printReport(lines.map((text) => ({ text })));
}

export async function check(
  name: string,
  path: string,
  { json, weights, lang, sandbox }: CheckOptions,
): Promise<void> {
  chooseSandbox(sandbox, [locateLab(name).path, path]);
  const lab = weighted(await leavingNothing(() => openLab(name, lang)), weights);
  const mark = await leavingNothing(() => checkPath(lab, path));
  if (mark.results.some(({ status }) => status !== "passed"))
    process.exitCode = EXIT_IMPLEMENTATION;
  const say = sayIn(lab.lang);
  if (json) printJson(markJson(mark, say));
  else printReport([...markLines(mark, say), ...interpreterLines(lab, say)]);
}
