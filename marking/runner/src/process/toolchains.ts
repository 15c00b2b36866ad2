import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, win32 } from "node:path";
import { MachineError } from "@tapete/judge/model";
import { librariesOf } from "./mounts.js";

/** On Windows, a virtual environment's python.exe is only a launcher too. */
const ABOUT_PYTHON =
  "import os, sys; assert sys.version_info >= (3, 8); print(" +
  "sys._base_executable if os.name == 'nt' else sys.executable, " +
  "sys.prefix, sys.base_prefix, '%d.%d.%d' % sys.version_info[:3], sep=chr(0))";
/** A package that was installed with `pip install -e` may be in none of the folders on the path. */
const ABOUT_PACKAGES = `
import importlib.util, json, os, sys
del sys.path[0]
specs = [spec for spec in map(importlib.util.find_spec, sys.argv[1:]) if spec]
places = [path for spec in specs for path in spec.submodule_search_locations or [spec.origin]]
folders = [*sys.path, *map(os.path.dirname, places)]
print(json.dumps({
    "sitePaths": [path for path in dict.fromkeys(folders) if os.path.isabs(path)],
    "packages": [spec.name for spec in specs],
}))`;

interface Python {
  /** What the user would type. */
  readonly launcher: string;
  readonly path: string;
  /** They differ in a virtual environment. */
  readonly prefix: string;
  readonly basePrefix: string;
  readonly version: string;
}

let foundPascal: string | undefined;
let foundPython: Python | undefined;

// Both are the real program, not a launcher, whose time and memory would hide the program's.

/** The path of Free Pascal's compiler. */
export function pascalCompiler(): string {
  foundPascal ??= answerOf("fpc", "-PB");
  // On Windows the folder comes in a code page that we cannot know. It is fpc's, so it is on the PATH.
  if (foundPascal) return existsSync(foundPascal) ? foundPascal : win32.basename(foundPascal);
  throw new MachineError(
    "Cannot run Pascal: install Free Pascal, so that fpc is on the PATH " +
      "(on Debian or Ubuntu, apt install fp-compiler)",
  );
}

export function pascalVersion(): string {
  return answerOf(pascalCompiler(), "-iV") ?? "";
}

/** The path of the user's Python. */
export function python(): string {
  return findPython().path;
}

/** What Python reads as it starts. In a virtual environment it may be a copy, far from its library. */
export function pythonFiles(): string[] {
  const { prefix, basePrefix } = findPython();
  return [join(prefix, "pyvenv.cfg"), ...librariesOf(basePrefix)];
}

export function pythonVersion(): string {
  return findPython().version;
}

/** Which of some packages the user has installed, and the folders where their Python looks. */
export function installedPackages(names: readonly string[]): {
  packages: string[];
  sitePaths: string[];
} {
  const answer = answerOf(findPython().launcher, "-c", ABOUT_PACKAGES, ...names);
  if (answer === undefined) throw new MachineError("Cannot ask Python which packages it has");
  return JSON.parse(answer) as ReturnType<typeof installedPackages>;
}

function findPython(): Python {
  for (const launcher of ["python3", "python", "py"]) {
    if (foundPython) break;
    const answer = answerOf(launcher, "-I", "-X", "utf8", "-c", ABOUT_PYTHON);
    const [path = "", prefix = "", basePrefix = "", version] = answer?.split("\0") ?? [];
    if (version) foundPython = { launcher, path, prefix, basePrefix, version };
  }
  if (foundPython) return foundPython;
  throw new MachineError(
    "Cannot run Python: install Python 3.8 or later, so that python3, python or py is on the PATH",
  );
}

function answerOf(program: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", timeout: 60_000 });
  return (status === 0 && stdout.trim().split("\n").at(-1)) || undefined;
}
