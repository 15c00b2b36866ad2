import type { OpenLab } from "@tapete/runner/labs";
import { whyNot } from "@tapete/runner/process";

/** How the work was run, in a sentence for whoever marks. */
export function conditions(lab: OpenLab): string {
  const { sandbox } = lab;
  const where = sandbox.kind === "used" ? "in a sandbox" : `with no sandbox: ${whyNot(sandbox)}`;
  return `The work ran on ${lab.interpreter()}, ${where}.`;
}
