import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@tapete/judge/model";
import lockfile from "proper-lockfile";

/** A run touches its lock this often, in milliseconds, and one that has stopped loses it. */
const [UPDATE, STALE] = [1000, 5000];

// Node ignores this signal, so that a write fails instead, but proper-lockfile would die of it.
process.on("SIGXFSZ", () => undefined);

export interface Lock {
  /** Throws if another run took the folder while this one was suspended. */
  confirm(): void;
  release(): void;
}

/** Takes a folder for this run alone. It waits only to tell a killed run from one that goes on. */
export async function lockFolder(folder: string): Promise<Lock> {
  const lockfilePath = join(folder, ".tapete-lock");
  const refusal = new InputError(
    `Cannot write in ${folder}: another run is marking into it. Wait for it, or choose another --output`,
  );
  let isLost = false;
  const options = {
    lockfilePath,
    update: UPDATE,
    stale: STALE,
    onCompromised: () => (isLost = true),
  };
  const touched = (): number | undefined =>
    statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;

  const [first, deadline] = [touched(), Date.now() + 2 * STALE];
  for (;;) {
    try {
      const release = lockfile.lockSync(folder, options);
      return {
        confirm() {
          if (isLost) throw refusal;
        },
        release() {
          if (!isLost) release();
        },
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    await setTimeout(UPDATE / 10);
    if (touched() !== first || Date.now() > deadline) throw refusal;
  }
}
