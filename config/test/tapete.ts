import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
/** The built command, which each project names in its vitest.config.ts. */
export const MAIN = ROOT + inject("main");

/** Nx forces colour on its tasks, which a user's shell does not. */
export const ENV = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, CI: undefined };

/** A folder with no package.json and nothing installed. Commands run in it. */
export let folder;

/** Returns what removes it. own-folder.ts calls this for each file of tests. */
export function newFolder() {
  folder = mkdtempSync(join(tmpdir(), "tapete-"));
  return () => rmSync(folder, { recursive: true });
}

export function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return name;
}

const run = (command, args, options) =>
  spawnSync(command, args, {
    cwd: folder,
    env: ENV,
    encoding: "utf8",
    timeout: 50_000,
    maxBuffer: 2 ** 28,
    ...options,
  });

/** Runs the built command. Arguments are a list, or one string to split at spaces. */
export function tapete(args, options = {}) {
  return run(process.execPath, [MAIN, ...(Array.isArray(args) ? args : args.split(" "))], options);
}

/** Makes `tapete` the built command in a shell script. */
export const DEFINE_TAPETE = `tapete() { "${process.execPath}" "${MAIN}" "$@"; };`;

export function shell(script) {
  return run("bash", ["-o", "pipefail", "-c", `${DEFINE_TAPETE} ${script}`]);
}
