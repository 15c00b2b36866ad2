import type { Check, Desk } from "../model/lab.js";
import type { Outcome } from "../model/outcome/outcome.js";

/** A check, before lab.yaml has weighed it. */
export interface SuiteCheck extends Pick<Check, "id" | "title"> {
  readonly isHidden: boolean;
  /** Whether it only keeps a rule. It is then essential, and earns nothing. */
  readonly isRule?: boolean;
}

/** Some checks of a lab, and the way to judge them. `W` is what it needs of a language. */
export interface Suite<W> {
  readonly checks: readonly SuiteCheck[];
  /** Resolves to the outcome of each check, by its id. */
  judge(work: W, earlier: ReadonlyMap<string, Outcome>, desk: Desk): Promise<Map<string, Outcome>>;
}

/** A suite of the lecturer's own tests, which were tried on the solution as they were read. */
export interface TestSuite<W> extends Suite<W> {
  /** The same suite, for work whose faults nobody will read. */
  readonly unexplained: Suite<W>;
  /** The files that tell a handout, which has no solution, what was learnt from that. */
  record(): [name: string, text: string][];
  /** Sentences for `lab verify`, of what makes a mark less fair than it could be. */
  advice(): string[];
}
