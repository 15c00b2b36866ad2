import { sandboxUse, whyNot } from "../process/sandbox.js";

/** How the work was run, in a sentence for whoever marks. */
export function conditions(interpreter: string): string {
  const use = sandboxUse();
  const where = use.kind === "used" ? "in a sandbox" : `with no sandbox: ${whyNot(use)}`;
  return `The work ran on ${interpreter}, ${where}.`;
}
