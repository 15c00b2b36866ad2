import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const LIBRARIES = ["card-adt", "geometry", "memory", "solitaire"];

/** What `npm run` and Nx say about this checkout must not reach a command in another folder. */
const INHERITED = /^(npm_(package|lifecycle|command|config_(local_|global_)?prefix)|NX_|INIT_CWD)/;
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !INHERITED.test(name)),
);

/** Runs a shell command, and returns its output or throws with all of it. */
export async function sh(command, cwd, env = {}) {
  try {
    const options = { cwd, env: { ...ENV, ...env }, maxBuffer: 2 ** 26 };
    return (await promisify(execFile)("sh", ["-c", command], options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function manifest(...folder) {
  return JSON.parse(readFileSync(join(...folder, "package.json"), "utf8"));
}

/** A user's new project, which takes our scope from the loopback registry. */
export function emptyProject({ scratch, registry }) {
  const folder = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, ".npmrc"), `@tapete:registry=${registry}\n`);
  return folder;
}

/** Runs the publish step, with every setting that could choose a registry pointed at loopback. */
export function publish({ scratch, registry, copy }) {
  const userconfig = join(scratch, "publish.npmrc");
  const token = `${registry.replace("http:", "")}:_authToken=anonymous`;
  writeFileSync(userconfig, `registry=${registry}\n@tapete:registry=${registry}\n${token}\n`);
  return sh("npm run release:publish", copy, {
    npm_config_userconfig: userconfig,
    npm_config_registry: registry,
    "npm_config_@tapete:registry": registry,
  });
}
