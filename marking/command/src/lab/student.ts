import type { Lang } from "@tapete/judge/model";
import { interpreterLines, markJson, markLines, sayIn } from "@tapete/judge/words";
import {
  checkPath,
  locateLab,
  openLab,
  weighted,
  writePage,
  writeStarter,
} from "@tapete/runner/labs";
import { chooseSandbox } from "@tapete/runner/process";
import { EXIT_IMPLEMENTATION, printJson } from "@tapete/terminal";
import { leavingNothing } from "../leaving-nothing.js";
import { printReport, warnOf } from "../report.js";

export interface CheckOptions {
  readonly json?: boolean;
  readonly weights?: string;
  readonly lang?: Lang;
  readonly sandbox?: boolean;
}

export async function starter(
  lab: string,
  folder: string,
  options: Pick<CheckOptions, "lang" | "sandbox">,
): Promise<void> {
  const sandbox = chooseSandbox(options.sandbox, [locateLab(lab).path]);
  const { paths, lang, warnings, hasChecks } = await leavingNothing(() =>
    writeStarter(lab, sandbox, folder, options.lang),
  );
  warnOf(warnings);
  const say = sayIn(lang);
  const next = say({ kind: hasChecks ? "fillItIn" : "nothingToCheck" });
  const lines = [...paths.map((path) => say({ kind: "wrote", path })), next];
  printReport(lines.map((text) => ({ text })));
}

export async function page(
  lab: string,
  file: string,
  options: Pick<CheckOptions, "lang" | "sandbox">,
): Promise<void> {
  const sandbox = chooseSandbox(options.sandbox, [locateLab(lab).path]);
  const { warnings } = await leavingNothing(() => writePage(lab, sandbox, file, options.lang));
  warnOf(warnings);
  printReport([{ text: `Wrote ${file}` }, { text: "Students open it in a browser." }]);
}

export async function check(
  name: string,
  path: string,
  { json, weights, lang, sandbox: wish }: CheckOptions,
): Promise<void> {
  const sandbox = chooseSandbox(wish, [locateLab(name).path, path]);
  const lab = weighted(await leavingNothing(() => openLab(name, sandbox, lang)), weights);
  warnOf(lab.warnings);
  const mark = await leavingNothing(() => checkPath(lab, path));
  if (mark.results.some(({ status }) => status !== "passed"))
    process.exitCode = EXIT_IMPLEMENTATION;
  const say = sayIn(lab.lang);
  if (json) printJson(markJson(mark, say));
  else printReport([...markLines(mark, say), ...interpreterLines(lab, say)]);
}
