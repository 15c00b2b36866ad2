// Where the output may go. Paths are compared as the system resolves them, links and case included.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "@tapete/judge/model";
import { isOutput, LEDGER } from "./ledger.js";

/** Refuses an output folder that would write over an input, or hide a student's folder. */
export function refuseOverwriting(
  output: string,
  classes: readonly string[],
  files: readonly string[],
): void {
  const refusal = (reason: string): InputError =>
    new InputError(`Cannot write in ${output}: ${reason}. Choose another --output`);
  const clash = [...classes, ...files].find((input) => {
    const path = pathFrom(output, input);
    return path === "" || (path !== undefined && isOutput(path.toLowerCase()));
  });
  if (clash) throw refusal(`that would write over ${clash}, which is being read`);
  if (!existsSync(output)) return;
  if (!statSync(output).isDirectory()) throw refusal("it is not a folder");

  const names = readdirSync(output).filter((name) => name === LEDGER || !name.startsWith("."));
  const isOurs = names.includes(LEDGER) && names.some(isOutput);
  const isInClass = classes.some((path) => outputWithin(path, output) !== undefined);
  if (isInClass && !isOurs && names.length > 0)
    throw refusal("it is in the class, and holds files");
}

/** The output folder as a walk of the class would come to it, if it lies inside the class. */
export function outputWithin(classPath: string, output: string): string | undefined {
  const path = pathFrom(classPath, output);
  return path === undefined ? undefined : join(resolve(classPath), path);
}

/** The way down from a folder to a path, with `/` between names, if there is one. */
function pathFrom(folder: string, path: string): string | undefined {
  const way = relative(real(folder), real(path));
  const names = way.split(sep);
  return isAbsolute(way) || names[0] === ".." ? undefined : names.join("/");
}

function real(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const parent = resolve(path, "..");
  return parent === resolve(path) ? parent : join(real(parent), relative(parent, path));
}

/** A folder's name for each of `names`: the same, where the system allows, and never two alike. */
export function folderNames(names: readonly string[]): string[] {
  const illegal =
    process.platform === "win32" ? /[<>:"/\\|?*\p{Cc}]|[. ]$/gu : /[/\\\p{Cc}]|^\.+$/gu;
  const taken = new Set<string>();
  return names.map((name) => {
    const characters = [...(name.replace(illegal, "_") || "_")];
    while (Buffer.byteLength(characters.join("")) > 240) characters.shift();
    let folder = characters.join("");
    // Windows and macOS do not tell letter case apart.
    for (let copy = 2; taken.has(folder.toLowerCase()); copy++)
      folder = `${characters.join("")} (${copy})`;
    taken.add(folder.toLowerCase());
    return folder;
  });
}
