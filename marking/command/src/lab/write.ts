import { shellWord } from "@tapete/errors/shell-word";
import { verifyLines } from "@tapete/judge/lab";
import { copyLab, locateLab, verifyLab } from "@tapete/runner/labs";
import { chooseSandbox } from "@tapete/runner/process";
import { EXIT_IMPLEMENTATION } from "@tapete/terminal";
import { leavingNothing } from "../leaving-nothing.js";
import { printReport } from "../report.js";

export async function copy(lab: string, folder: string): Promise<void> {
  const written = (await copyLab(lab, folder)).map((path) => `Wrote ${path}`);
  const next = `Change it, and try it with: tapete lab verify ${shellWord(labArgument(folder))}`;
  printReport([...written, next].map((text) => ({ text })));
}

export async function verify(lab: string, options: { sandbox?: boolean }): Promise<void> {
  const sandbox = chooseSandbox(options.sandbox, [locateLab(lab).path]);
  const verification = await leavingNothing(() => verifyLab(lab, sandbox));
  if (!verification.isFit) process.exitCode = EXIT_IMPLEMENTATION;
  printReport(verifyLines(verification));
}

/** A bare name could be a built-in lab's, which would win. */
function labArgument(folder: string): string {
  return locateLab(folder).isBuiltIn ? `./${folder}` : folder;
}
