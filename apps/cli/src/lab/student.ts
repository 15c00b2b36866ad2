import {
  checkPath,
  inEnglish,
  interpreterLines,
  locateLab,
  openLab,
  markJson,
  markLines,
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
  readonly sandbox?: boolean;
}

export async function starter(lab: string, folder: string): Promise<void> {
  const written = await leavingNothing(() => writeStarter(lab, folder));
  const next = "In that folder, fill it in, and check it with: tapete lab check .";
  printReport([...written.map((path) => `Wrote ${path}`), next].map((text) => ({ text })));
}

export async function check(
  name: string,
  path: string,
  { json, weights, sandbox }: CheckOptions,
): Promise<void> {
  chooseSandbox(sandbox, [locateLab(name).path, path]);
  const lab = weighted(await leavingNothing(() => openLab(name)), weights);
  const mark = await leavingNothing(() => checkPath(lab, path));
  if (mark.results.some(({ status }) => status !== "passed"))
    process.exitCode = EXIT_IMPLEMENTATION;
  if (json) printJson(markJson(mark, inEnglish));
  else printReport([...markLines(mark, inEnglish), ...interpreterLines(lab, inEnglish)]);
}
