import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { CheckResult } from "@tapete/card-adt/testing";
import { MEMORY_LIMIT_MIB, MESSAGE_FD, type Message } from "./messages.js";
import { HAS_GROUPS, killGroup } from "./process-group.js";

/** What was heard from the process that checked one module. */
export interface Hearing {
  /** The checks that apply to the module. `undefined` if it never loaded. */
  ids?: readonly string[];
  readonly results: CheckResult[];
  /** Why it stopped short, if it did. */
  fault?: string;
  timedOut?: boolean;
}

/** An entry point of its own, beside main.js in the build. */
const CHILD = fileURLToPath(new URL("child.js", import.meta.url));

const running = new Set<number>();

export function killAll(): void {
  running.forEach(killGroup);
}

/** Checks one module in a process of its own, which has ended by the time this resolves. */
export async function supervise(
  module: string,
  seconds: number,
  cacheFolder: string,
): Promise<Hearing> {
  const child = spawn(process.execPath, [CHILD, module, cacheFolder, String(process.pid)], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
    detached: HAS_GROUPS,
    // A check needs no network, and Node parses these certificates at every start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  await once(child, "spawn");
  const pid = child.pid!;
  running.add(pid);

  const hearing: Hearing = { results: [] };
  const isComplete = (): boolean => hearing.results.length === hearing.ids?.length;
  let timer: NodeJS.Timeout | undefined;

  function onTimeout(): void {
    Object.assign(hearing, { timedOut: true, fault: `it was still running after ${seconds} s` });
    killGroup(pid);
  }

  function onMessage(message: Message): void {
    // The clock starts here so that Node's own start-up is not charged to the module.
    if (message.type === "started") timer ??= setTimeout(onTimeout, seconds * 1000);
    if (message.type === "loaded") hearing.ids = message.ids;
    if (message.type === "checked") hearing.results.push(message.result);
    if (message.type === "not-loaded") hearing.fault = message.reason;
    if (message.type === "out-of-memory")
      hearing.fault = `it used over ${MEMORY_LIMIT_MIB} MiB of memory`;
    if (isComplete()) killGroup(pid);
  }

  createInterface({ input: child.stdio[MESSAGE_FD] as Readable }).on("line", (line) => {
    try {
      onMessage(JSON.parse(line) as Message);
    } catch {
      // A line that the process was killed in the middle of. Its result stays missing.
    }
  });
  child.on("exit", () => killGroup(pid));
  const [status, signal] = (await once(child, "close")) as [number | null, string | null];
  clearTimeout(timer);
  running.delete(pid);

  if (isComplete()) return { ids: hearing.ids, results: hearing.results };
  return { fault: `it ended the process (${signal ?? `exit status ${status}`})`, ...hearing };
}
