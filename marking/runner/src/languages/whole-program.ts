// Runs a student's program as a process of its own, for a language that has no driver to run it in.
import { join } from "node:path";
import { endOf, IDLE_SECONDS, isInconclusive, type Ending } from "@tapete/judge/model";
import type { Finished, Ran, Run } from "@tapete/judge/programs";
import { textOfBytes } from "../disk/decode.js";
import { listFolder } from "../hand-in/folder.js";
import { run, type Command, type Scratch } from "../process/run.js";
import { makeScratch, removeScratch, writeFiles } from "../process/scratch.js";
import { refill, type Contents } from "./afresh.js";

const LONGEST_FILE = 2 ** 20;

export interface WholeProgram {
  /** `aside` is a folder that it can read, and in which it leaves nothing for the next run. */
  command(args: readonly string[], aside: string): Command & { scratch: Scratch };
  /** What its folder holds as it starts. */
  readonly files: Contents;
  /** The processor time that its language takes to start. */
  readonly startSeconds: number;
  /** What a run that ended by itself comes to. `ending.output` is its standard error. */
  explain(output: string, ending: Ending): Explained;
}

export type Explained =
  | { readonly output: string; readonly crash?: Finished["crash"] }
  | Extract<Ran, { kind: "unjudged" }>;

export async function runWhole(program: WholeProgram, runs: readonly Run[]): Promise<Ran[]> {
  const aside = makeScratch();
  const answers: Ran[] = [];
  try {
    for (const each of runs) {
      answers.push(await runOnce(program, each, aside));
      if (answers.at(-1)!.kind !== "ran") break;
    }
    return answers;
  } finally {
    removeScratch(aside);
  }
}

async function runOnce(
  program: WholeProgram,
  { input, args, seconds, mostOutput }: Run,
  aside: string,
): Promise<Ran> {
  const command = program.command(args, aside);
  const { folder } = command.scratch;
  refill(folder, program.files);
  writeFiles(aside, [["input", input]]);
  const chunks: Buffer[] = [];
  let room = mostOutput;
  const start = performance.now();
  const ending = await run(
    { ...command, inputFile: join(aside, "input"), reads: [...(command.reads ?? []), aside] },
    {
      allowance: { seconds: seconds + program.startSeconds, idleSeconds: IDLE_SECONDS[0] },
      hearBytes(bytes, control) {
        if (room >= 0) chunks.push(bytes);
        room -= bytes.length;
        if (room < 0) control.stop();
      },
    },
  );
  const taken = Math.max(0, (performance.now() - start) / 1000 - program.startSeconds);
  if (room >= 0 && (ending.cause !== "exit" || isInconclusive(ending)))
    return { kind: "ended", end: endOf(ending) };

  const printed = textOfBytes(Buffer.concat(chunks));
  const explained: Explained =
    room < 0
      ? { output: printed, crash: { cause: { kind: "floods" } } }
      : program.explain(printed, ending);
  if ("outcome" in explained) return explained;
  return {
    kind: "ran",
    pieces: [["output", explained.output]],
    ...(await changesIn(folder, program.files)),
    seconds: taken,
    crash: explained.crash,
  };
}

async function changesIn(
  folder: string,
  before: Contents,
): Promise<Pick<Finished, "files" | "deleted">> {
  const old = new Map(before);
  const files: Record<string, string> = {};
  for (const entry of listFolder(folder, Infinity).filter(({ type }) => type === "file")) {
    const [path, bytes] = [entry.path.join("/"), await entry.read()];
    const was = old.get(path);
    old.delete(path);
    if (was === undefined || !bytes.equals(Buffer.from(was)))
      files[path] = textOfBytes(bytes).slice(0, LONGEST_FILE);
  }
  return { files, deleted: [...old.keys()] };
}
