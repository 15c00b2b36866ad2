import type { HandIn } from "../hand-in/hand-in.js";
import type { Check, Desk } from "../lab/lab.js";
import type { Outcome } from "../outcome/outcome.js";

/** A check, before lab.yaml has weighed it. */
export interface SuiteCheck extends Pick<Check, "id" | "title"> {
  readonly isHidden: boolean;
  /** Whether it only keeps a rule. It is then essential, and earns nothing. */
  readonly isRule?: boolean;
}

/** Some checks of a lab, and the way to judge them. */
export interface Suite {
  readonly checks: readonly SuiteCheck[];
  /** Resolves to the outcome of each check, by its id. */
  judge(handIn: HandIn, desk: Desk): Promise<Map<string, Outcome>>;
}
