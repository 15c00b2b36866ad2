import { shellWord } from "@tapete/marking";
import {
  checkPath,
  inEnglish,
  labNamed,
  markJson,
  markLines,
  writeStarter,
} from "@tapete/marking/labs";
import { chooseSandbox } from "@tapete/marking/process";
import { EXIT_IMPLEMENTATION } from "../errors.js";
import { leavingNothing } from "../students-code.js";
import { printJson } from "../terminal/output.js";
import { printReport } from "../terminal/report.js";

export function starter(name: string, folder: string): void {
  const lab = labNamed(name);
  const written = writeStarter(lab, folder).map((path) => `Wrote ${path}`);
  const next = `Fill it in, and check it with: tapete lab check ${lab.name} ${shellWord(folder)}`;
  printReport([...written, next].map((text) => ({ text })));
}

export async function check(
  name: string,
  path: string,
  { json, sandbox }: { json?: boolean; sandbox?: boolean },
): Promise<void> {
  const lab = labNamed(name);
  chooseSandbox(sandbox, [path]);
  const mark = await leavingNothing(() => checkPath(lab, path));
  if (mark.results.some(({ status }) => status !== "passed"))
    process.exitCode = EXIT_IMPLEMENTATION;
  if (json) printJson(markJson(mark, inEnglish));
  else printReport(markLines(mark, inEnglish));
}
