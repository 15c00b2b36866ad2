// npm runs this after `npm ci`, and in its temporary clone when it installs from a git URL.
// It is JavaScript, with no dependency, because nothing may be installed yet.
import { execSync } from "node:child_process";
import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { env } = process;
const root = process.cwd();

// `npx tapete` in the checkout runs this script before every command.
const builtAlready = env.npm_command === "exec" && existsSync("apps/cli/dist/main.js");

const isFromGit = basename(root).startsWith("git-clone");

if (isFromGit && env.npm_config_global === "true") mendGlobalInstall();
if (!builtAlready) npm("run build --workspace marking/command --workspace apps/cli");
if (isFromGit) keepPython();

/** Puts what the marker needs of Pyodide inside its build, since a global install loses any dependency. */
function keepPython() {
  for (const file of ["pyodide.asm.wasm", "python_stdlib.zip"])
    cpSync(`node_modules/pyodide/${file}`, `marking/command/dist/node_modules/pyodide/${file}`);
}

/** Works around two faults of `npm install -g <git URL>`. e2e/install.test.ts holds it to that. */
function mendGlobalInstall() {
  // The global flag leaks into the install that should have filled this clone.
  if (!existsSync("node_modules/tsup")) npm("ci --include=dev --ignore-scripts");

  // That same install links the global folder to this clone, which npm is about to delete.
  // On its second pass, npm unpacks the real package into whatever is there.
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const target = join(env.npm_config_global_prefix ?? "", modules, "tapete");
  const isLinkHere =
    existsSync(target) && lstatSync(target).isSymbolicLink() && realpathSync(target) === root;
  if (isLinkHere && env._PACOTE_NO_PREPARE_ === undefined) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

/** @param {string} command */
function npm(command) {
  // Its output goes to standard error, because `npm pack` reports on standard output.
  execSync(`npm ${command} --global=false --location=project --prefix .`, { stdio: [0, 2, 2] });
}
