import { sandboxUse, whyNot } from "../process/sandbox.js";

/** How the work was run, in sentences for whoever marks. */
export function conditions(): string[] {
  const use = sandboxUse();
  return [
    use.kind === "used"
      ? "The work ran in a sandbox."
      : `The work ran with no sandbox: ${whyNot(use)}.`,
  ];
}
