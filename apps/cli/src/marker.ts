// The marker is a package of its own, and an optional peer. This is all that we know of it.
import { createRequire } from "node:module";
import { MachineError } from "@tapete/errors";
import type { PascalLoader } from "@tapete/guest";
import type { Command } from "commander";

interface Marker {
  /** Does what the process's arguments ask, and then ends the process. */
  readonly main: () => Promise<never>;
  readonly loadPascal: PascalLoader;
}

const GROUPS = new Map([
  ["adt", "write, check and debug your own queue or stack"],
  ["lab", "write, hand out, check and mark labs"],
]);

/** An install from a git URL keeps the repository's folders, but has no links between them. */
const MARKER = import.meta.url.endsWith("/apps/cli/dist/main.js")
  ? "../../../marking/command/dist/index.js"
  : "@tapete/marker";

/** Lists the marker's groups in the help. The marker parses their arguments itself. */
export function addMarkerCommands(program: Command): void {
  for (const [name, description] of GROUPS) program.command(name).description(description);
}

/** The marker's group that the arguments are about, as in `lab check` or `help lab`. */
export function markerGroupIn(args: readonly string[]): string | undefined {
  const group = args.find((arg) => arg !== "help" && arg !== "--");
  return group !== undefined && GROUPS.has(group) ? group : undefined;
}

export const loadPascal: PascalLoader = (path) => markerFor("A Pascal unit").loadPascal(path);

export function markerFor(need: string): Marker {
  // `import()` would first scan the whole of the marker's code for its exports.
  const require = createRequire(import.meta.url);
  try {
    require.resolve(MARKER);
  } catch {
    throw new MachineError(
      `${need} needs the marker. Install it beside tapete, with -g if that is global: npm install @tapete/marker`,
    );
  }
  return require(MARKER) as Marker;
}
