import { join } from "node:path";
import { run, type Ending } from "../../process/run.js";
import { writeFiles } from "../../process/scratch.js";
import { pascalCompiler } from "../../process/toolchains.js";
import { linesOf } from "../../text.js";

/** Files by their names, in lower case: the compiler finds those however `uses` spells them. */
export type Files = ReadonlyMap<string, Buffer>;

export interface Message {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

export interface Build {
  /** The program's path, if it was built. */
  readonly program: string | undefined;
  readonly folder: string;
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
  folder: string,
  files: Files,
  main: string,
  flags: readonly string[],
): Promise<Build> {
  writeFiles(folder, files);
  const args = ["-v0ew", "-l-", "-gl", "-O-", "-Xs-", `-o${PROGRAM}`, ...flags, main];
  const ending = await run({ program: pascalCompiler(), args, cwd: folder });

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
  const program = ending.status === 0 ? join(folder, PROGRAM) : undefined;
  return { program, folder, errors, warnings, ending };
}
