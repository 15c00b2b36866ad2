import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { linesOf, type Ending } from "@tapete/judge/model";
import { run, type Scratch } from "../../process/run.js";
import { writeFiles } from "../../process/scratch.js";
import { pascalCompiler } from "../../process/toolchains.js";

/** Files by their names, in lower case: the compiler finds those however `uses` spells them. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Message {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

export interface Build {
  /** The program's path, if it was built. */
  readonly program: string | undefined;
  readonly scratch: Scratch;
  /** Only those that name a line. */
  readonly errors: readonly Message[];
  readonly warnings: readonly Message[];
  readonly ending: Ending;
}

const MESSAGE = /^(?:.*[\\/])?(.+?)\((\d+)(?:,\d+)?\) (Error|Fatal|Warning): (.*)$/;
/** Only the summary of other errors. */
const SUMMARY = /^There were \d+ errors/;
const PROGRAM = process.platform === "win32" ? "program.exe" : "program";

/** Builds `main` in a folder of its own, with line numbers for run-time errors. */
export async function fpc(
  scratch: Scratch,
  files: Files,
  main: string,
  flags: readonly string[],
): Promise<Build> {
  writeFiles(scratch.folder, files);
  const args = ["-v0ew", "-l-", "-gl", "-O-", "-Xs-", `-o${PROGRAM}`, ...flags, main];
  const compiler = pascalCompiler();
  const ending = await run({ program: compiler, args, scratch, reads: filesOf(compiler) });

  const errors: Message[] = [];
  const warnings: Message[] = [];
  for (const printed of linesOf(ending.output)) {
    const [, file, line, level, text = ""] = MESSAGE.exec(printed) ?? [];
    if (file === undefined || SUMMARY.test(text)) continue;
    (level === "Warning" ? warnings : errors).push({
      file: file.toLowerCase(),
      line: Number(line),
      text,
    });
  }
  const program = ending.status === 0 ? join(scratch.folder, PROGRAM) : undefined;
  return { program, scratch, errors, warnings, ending };
}

/** The units beside the compiler, and each place where it looks for its settings. */
function filesOf(compiler: string): string[] {
  if (!isAbsolute(compiler)) return [];
  const folder = dirname(realpathSync(compiler));
  const settings = [join(folder, "../etc"), process.env.PPC_CONFIG_PATH ?? "/etc", "/etc"];
  return [folder, join(homedir(), ".fpc.cfg"), ...settings.map((each) => join(each, "fpc.cfg"))];
}
