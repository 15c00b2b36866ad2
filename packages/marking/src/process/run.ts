import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { MachineError, reasonOf } from "../errors.js";
import { adopt, endGroup, HAS_GROUPS } from "./groups.js";
import { Meter, MEMORY_LIMIT_MIB, type Allowance, type Excess } from "./meter.js";
import { MESSAGE_PREFIX } from "./protocol.js";

/** A program, and where it runs. */
export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd?: string | undefined;
  readonly env?: NodeJS.ProcessEnv;
}

export interface RunOptions {
  /** Its standard input, which is empty by default. */
  readonly input?: string | Readable;
  /** A backstop on the whole run. */
  readonly wallSeconds?: number;
  readonly hear?: (message: unknown, control: Control) => void;
}

/** What a listener can do about the process. */
export interface Control {
  allow(allowance: Allowance): void;
  stop(): void;
}

export interface Ending {
  /** `exit` is its own doing, and `stopped` the listener's. The rest are limits that it passed. */
  readonly cause: "exit" | "stopped" | "output" | Excess;
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** The start of what it printed besides its messages. */
  readonly output: string;
}

/** What a process has until its listener says otherwise. */
export const TO_START: Allowance = { seconds: 20, idleSeconds: 30 };
const WALL_SECONDS = 120;
const OUTPUT_LIMIT_MIB = 16;
const KEPT_OUTPUT = 64 * 1024;
/** After the process has ended, only one that has left its group can still hold a pipe open. */
const PIPE_GRACE_MILLISECONDS = 2000;

/** Runs a command under limits, and hears its messages. It has ended by the time this resolves. */
export async function run(command: Command, options: RunOptions = {}): Promise<Ending> {
  const { input = "", wallSeconds = WALL_SECONDS, hear } = options;
  const child = spawn(command.program, command.args, {
    cwd: command.cwd,
    env: { ...process.env, ...command.env },
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  const pid = child.pid;
  if (pid === undefined) {
    const [error] = (await once(child, "error")) as [unknown];
    throw new MachineError(`Cannot start ${command.program}: ${reasonOf(error)}`);
  }
  adopt(pid);

  let cause: Ending["cause"] | undefined;
  const end = (why: Ending["cause"]): void => {
    cause ??= why;
    endGroup(pid);
  };
  const meter = new Meter(TO_START);
  meter.watch(pid, end);
  const backstop =
    wallSeconds === Infinity ? undefined : setTimeout(end, wallSeconds * 1000, "stall");
  const control: Control = { allow: (more) => meter.allow(more), stop: () => end("stopped") };

  let output = "";
  let printed = 0;
  let unfinished = "";
  function keep(text: string): void {
    printed += text.length;
    if (output.length < KEPT_OUTPUT) output += text;
  }
  function checkOutput(): void {
    if (printed + unfinished.length > OUTPUT_LIMIT_MIB * 2 ** 20) end("output");
  }
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0]!;
    unfinished = lines.pop()!;
    for (const line of lines) {
      const message = messageIn(line);
      if (message === undefined) keep(`${line}\n`);
      else if (cause === undefined) hear?.(message, control);
    }
    checkOutput();
  });
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    keep(chunk);
    checkOutput();
  });
  // A process that ends before it has read everything breaks this pipe, which is its right.
  child.stdin.on("error", () => undefined);
  if (input instanceof Readable) input.pipe(child.stdin);
  else child.stdin.end(input);

  let grace: NodeJS.Timeout | undefined;
  child.on("exit", () => {
    meter.stop();
    endGroup(pid);
    const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
    grace = setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MILLISECONDS);
  });
  const [status, signal] = (await once(child, "close")) as [Ending["status"], Ending["signal"]];
  clearTimeout(backstop);
  clearTimeout(grace);
  return { cause: cause ?? "exit", status, signal, output: output + unfinished };
}

/** What became of a process that should have gone on, to follow "it". */
export function endingText({ cause, status, signal }: Omit<Ending, "output">): string {
  if (cause === "hang") return "never returned";
  if (cause === "stall") return "waited too long, without working";
  if (cause === "memory") return `used over ${MEMORY_LIMIT_MIB} MiB of memory`;
  if (cause === "output") return `printed over ${OUTPUT_LIMIT_MIB} MiB`;
  return `ended the process (${signal ?? `exit status ${status}`})`;
}

/** Whether the machine could be the cause: by a long wait, or by killing the process from outside. */
export function isInconclusive({ cause, signal }: Ending): boolean {
  return cause === "stall" || (cause === "exit" && signal === "SIGKILL");
}

function messageIn(line: string): unknown {
  const mark = line.lastIndexOf(MESSAGE_PREFIX);
  try {
    return mark === -1 ? undefined : JSON.parse(line.slice(mark + 1));
  } catch {
    return undefined;
  }
}
