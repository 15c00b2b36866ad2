import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Options } from "tsup";
import { nodeBundle } from "../../config/tsup.node.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));

/** The scripts that the runner finds through `shipped()`. */
const SCRIPTS = {
  "kit-child": `${HERE}src/kit/kit-child.ts`,
  "container-child": `${HERE}src/languages/node/container-child.ts`,
  "example-child": `${HERE}src/languages/node/example-child.ts`,
  "program-child": `${HERE}src/languages/node/program-child.ts`,
  "usage-worker": `${HERE}src/languages/node/usage-worker.ts`,
  "live-worker": `${HERE}src/live/live-worker.ts`,
  deflate64: `${HERE}src/hand-in/deflate64.ts`,
};

/** Bundles `entry` beside all that the runner ships, and then calls `finish`. */
export function runnerBundle(
  entry: Record<string, string> = {},
  finish?: () => Promise<void>,
): Options {
  return {
    ...nodeBundle({ ...entry, ...SCRIPTS }),
    publicDir: `${HERE}files`,
    async onSuccess() {
      cpSync(`${HERE}../judge/files`, "dist", { recursive: true });
      cpSync(`${HERE}../../labs`, "dist/labs", { recursive: true });
      await finish?.();
    },
  };
}
