import { once } from "node:events";
import { constants } from "node:os";
import { Readable } from "node:stream";
import { OUTPUT_LIMIT_MIB, TIME, TO_START, type Allowance, type Ending } from "@tapete/judge/model";
import { endDescendants, endGroup, kill } from "./groups.js";
import { Meter } from "./meter.js";
import { MESSAGE_PREFIX } from "./protocol.js";
import { gaugeOf, reportIn } from "./reading.js";
import { isAloneInside, temporaryFilesInside, type Sandbox } from "./sandbox.js";
import { start } from "./start.js";

/** A scratch folder, in which what is written is limited, and the sandbox that confines work to it. */
export interface Scratch {
  readonly folder: string;
  readonly sandbox: Sandbox;
}

/** A program, and where it runs. */
export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  /** Where a student's work runs. Without one, it runs here, with the user's own permissions. */
  readonly scratch?: Scratch | undefined;
  readonly env?: NodeJS.ProcessEnv;
  /** The files and folders that it needs in the sandbox, besides the system's and its own. */
  readonly reads?: readonly string[];
  /**
   * Whether to look, on Windows, for processes that it started, which is slow. The drivers of
   * Python and Pascal need no such look, since they have Windows end those with them.
   */
  readonly mayLeaveChildren?: boolean;
  /** Whether the system refuses it memory past the limit. Node could not start so. */
  readonly capsMemory?: boolean;
  /** A file to be its standard input, which a program can then open as /dev/stdin. */
  readonly inputFile?: string;
  /** The program that it only launches, in a sandbox. It is then that child that is measured. */
  readonly launches?: string;
}

export interface RunOptions {
  /** Its standard input, which is empty by default. */
  readonly input?: string | Readable;
  /** A backstop on the whole run. */
  readonly wallSeconds?: number;
  readonly hear?: (message: unknown, control: Control) => void;
  /** What it may spend until a listener allows it more. */
  readonly allowance?: Allowance;
  /** Takes all of its standard output, which then holds no messages. */
  readonly hearBytes?: (bytes: Buffer, control: Control) => void;
}

/** What a listener can do about the process. */
export interface Control {
  readonly pid: number;
  allow(allowance: Allowance): void;
  stop(): void;
  /** Ends the process that a launcher started, and leaves the launcher. */
  stopLaunched(): void;
  /** Whether a launcher's work has left no process and nothing in /tmp, and has not written too much. */
  isAtRest(): boolean;
}

const KEPT_OUTPUT = 64 * 1024;
/** After the process has ended, only one that has left its group can still hold a pipe open. */
const PIPE_GRACE_MILLISECONDS = 2000;

/** Runs a command under limits, and hears its messages. It has ended by the time this resolves. */
export async function run(command: Command, options: RunOptions = {}): Promise<Ending> {
  const {
    input = "",
    wallSeconds = TIME.wall.process,
    allowance = TO_START,
    hear,
    hearBytes,
  } = options;
  const { child, pid, ownPid, writing } = await start(command);

  let cause: Ending["cause"] | undefined;
  const end = (why: Ending["cause"]): void => {
    cause ??= why;
    if (command.mayLeaveChildren) endDescendants(pid);
    endGroup(pid);
  };
  const meter = new Meter(allowance, end);
  meter.watch(gaugeOf(ownPid));
  writing?.watch(() => end("writing"));
  const backstop =
    wallSeconds === Infinity ? undefined : setTimeout(end, wallSeconds * 1000, "stall");
  let filesAtStart: number | undefined;
  const control: Control = {
    pid,
    allow: (more) => meter.allow(more),
    stop: () => end("stopped"),
    // Once it has ended, its number may be another process's.
    stopLaunched: () => kill((child.exitCode ?? child.signalCode) === null ? ownPid() : undefined),
    isAtRest: () =>
      isAloneInside(pid) && temporaryFilesInside(pid) === filesAtStart && !writing?.isPastLimit,
  };

  let output = "";
  let printed = 0;
  let unfinished = "";
  let hasSpoken = false;
  function keep(text: string): void {
    printed += text.length;
    if (output.length < KEPT_OUTPUT) output += text;
  }
  function checkOutput(): void {
    if (printed + unfinished.length > OUTPUT_LIMIT_MIB * 2 ** 20) end("output");
  }
  function take(message: unknown): void {
    const report = reportIn(message);
    if (report) return meter.hear(report);
    if (!hasSpoken && command.launches) filesAtStart = temporaryFilesInside(pid);
    // The first says that it started, which a busy machine may read only after it passed a limit.
    if (cause === undefined || !hasSpoken) hear?.(message, control);
    hasSpoken = true;
  }
  function takeLines(chunk: string): void {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0]!;
    unfinished = lines.pop()!;
    for (const line of lines) {
      const message = messageIn(line);
      if (message === undefined) keep(`${line}\n`);
      else take(message);
    }
    checkOutput();
  }
  if (hearBytes) child.stdout.on("data", (bytes: Buffer) => hearBytes(bytes, control));
  else child.stdout.setEncoding("utf8").on("data", takeLines);
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    keep(chunk);
    checkOutput();
  });
  // A process that ends before it has read everything breaks this pipe, which is its right.
  child.stdin?.on("error", () => undefined);
  if (input instanceof Readable && child.stdin) input.pipe(child.stdin);
  else child.stdin?.end(input);

  let grace: NodeJS.Timeout | undefined;
  child.on("exit", () => {
    meter.stop();
    writing?.stop();
    endGroup(pid);
    const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
    grace = setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MILLISECONDS);
  });
  const [status, signal] = (await once(child, "close")) as [Ending["status"], Ending["signal"]];
  clearTimeout(backstop);
  clearTimeout(grace);
  const hasPassedALimit = cause !== undefined && cause !== "stopped";
  const wroteTooMuch = writing?.finish(hasPassedALimit);
  if (wroteTooMuch && !hasPassedALimit) cause = "writing";
  return {
    cause: cause ?? "exit",
    ...exitOf(status, signal),
    output: (output + unfinished).replace(/\r+\n/g, "\n"),
  };
}

/** Bubblewrap reports a signal as a shell does, so that is how a status is read without it too. */
export function exitOf(
  status: number | null,
  signal: Ending["signal"],
): Pick<Ending, "status" | "signal"> {
  const [name] =
    Object.entries(constants.signals).find(([, number]) => 128 + number === status) ?? [];
  return name ? { status: null, signal: name } : { status, signal };
}

export function messageIn(line: string): unknown {
  const mark = line.lastIndexOf(MESSAGE_PREFIX);
  try {
    return mark === -1 ? undefined : JSON.parse(line.slice(mark + 1));
  } catch {
    return undefined;
  }
}
