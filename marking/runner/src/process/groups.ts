import { spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";

/** Whether a detached child leads a group, through which whatever it starts can be ended too. */
export const HAS_GROUPS = process.platform !== "win32";

/** Remembers the last list of groups that it was told, and ends them when its input closes. */
const REAPER = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

const running = new Set<number>();
let reaper: Socket | undefined;

/** Sees to it that a child does not outlive this process, even if this one is killed outright. */
export function adopt(leader: number): void {
  running.add(leader);
  tellReaper();
}

/** Ends a child and all that it started. */
export function endGroup(leader: number): void {
  if (!running.delete(leader)) return;
  kill(HAS_GROUPS ? -leader : leader);
  tellReaper();
}

export function kill(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Windows has no groups, but can find what a process started for as long as that process lives. */
export function endDescendants(leader: number): void {
  if (HAS_GROUPS || !running.has(leader)) return;
  spawnSync("taskkill", ["/T", "/F", "/PID", String(leader)], {
    stdio: "ignore",
    windowsHide: true,
    timeout: 5000,
  });
}

export function endAllGroups(): void {
  running.forEach(endDescendants);
  running.forEach(endGroup);
}

/** Windows needs none: there, Node's children end with it. */
function tellReaper(): void {
  if (!HAS_GROUPS) return;
  reaper ??= startReaper();
  reaper.write(`${[...running].map((leader) => -leader).join(" ")}\n`);
}

function startReaper(): Socket {
  const shell = spawn("/bin/sh", ["-c", REAPER], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  // It is a second line of defence, so work goes on without it.
  const ignore = (): void => undefined;
  shell.on("error", ignore).unref();
  return (shell.stdin as Socket).on("error", ignore).unref();
}
