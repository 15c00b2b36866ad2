import type { Command } from "../../process/run.js";
import { shipped } from "../../shipped.js";

/** Runs one of the build's own scripts in a new Node process. */
export function nodeCommand(script: string, args: readonly string[] = [], cwd?: string): Command {
  return {
    program: process.execPath,
    args: [shipped(script), ...args],
    cwd,
    reads: [shipped("")],
    // A check needs no network, and Node parses these certificates at every start.
    env: { NODE_EXTRA_CA_CERTS: undefined },
  };
}
