import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { win32 } from "node:path";
import { MachineError } from "../errors.js";

/** On Windows, a virtual environment's python.exe is only a launcher too. */
const PYTHON_PATH =
  "import json, os, sys; assert sys.version_info >= (3, 8); " +
  "print(json.dumps(sys._base_executable if os.name == 'nt' else sys.executable))";

let foundPascal: string | undefined;
let foundPython: string | undefined;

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

/** The path of the user's Python. */
export function python(): string {
  for (const program of ["python3", "python", "py"]) {
    foundPython ??= JSON.parse(answerOf(program, "-I", "-c", PYTHON_PATH) ?? "null") as string;
    if (foundPython) return foundPython;
  }
  throw new MachineError(
    "Cannot run Python: install Python 3.8 or later, so that python3, python or py is on the PATH",
  );
}

function answerOf(program: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", timeout: 60_000 });
  return (status === 0 && stdout.trim().split("\n").at(-1)) || undefined;
}
