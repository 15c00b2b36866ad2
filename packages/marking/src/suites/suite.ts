import type { Check } from "../lab/lab.js";
import type { Interpreter } from "../languages/language.js";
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
  judge(work: Interpreter, earlier: ReadonlyMap<string, Outcome>): Promise<Map<string, Outcome>>;
}
