import type { Command, Scratch } from "../../process/run.js";
import { shipped } from "../../shipped.js";

/** A container's scripts are so brief that optimising them would nearly double their time. */
const FLAGS: Readonly<Record<string, readonly string[]>> = { "container-child.js": ["--no-opt"] };

/** Runs one of the build's own scripts in a new Node process. */
export function nodeCommand(
  script: string,
  args: readonly string[] = [],
  scratch?: Scratch,
): Command {
  return {
    program: process.execPath,
    args: [...(FLAGS[script] ?? []), shipped(script), ...args],
    scratch,
    reads: [shipped("")],
    // A check needs no network, and Node parses these certificates at every start.
    env: { NODE_EXTRA_CA_CERTS: undefined },
  };
}
