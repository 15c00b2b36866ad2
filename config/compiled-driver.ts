import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const DRIVER = fileURLToPath(new URL("../marking/command/dist/drivers/python", import.meta.url));

/**
 * As vitest's global setup, it spares each of the tests' brief commands the compiling of the Python
 * driver. The runner's tests run it from its source, and the next build removes what this writes.
 */
export default function setup(): void {
  spawnSync("python3", ["-m", "compileall", "-q", DRIVER]);
}
