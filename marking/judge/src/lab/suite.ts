import type { Check, Attachments } from "../model/lab.js";
import type { Fault, Outcome } from "../model/outcome/outcome.js";
import type { RunExample } from "./packed.js";
import type { RecordFile } from "./record.js";

/** A check, before lab.yaml has weighed it. */
export interface SuiteCheck extends Pick<Check, "id" | "title"> {
  readonly isHidden: boolean;
  /** Whether it only keeps a rule. It is then essential, and earns nothing. */
  readonly isRule?: boolean;
  /** The share of its part that it is, if it only says how well the other checks were passed. */
  readonly share?: number;
}

/** Some checks of a lab, and the way to judge them. `W` is what it needs of a language. */
export interface Suite<W> {
  readonly checks: readonly SuiteCheck[];
  /** Resolves to the outcome of each check, by its id. */
  judge(
    work: W,
    earlier: ReadonlyMap<string, Outcome>,
    attachments: Attachments,
  ): Promise<Map<string, Outcome>>;
}

/** A suite of the lecturer's own tests, which were tried on the solution as they were read. */
export interface TestSuite<W> extends Suite<W> {
  /** The same suite, for work whose faults nobody will read. */
  readonly unexplained: Suite<W>;
  /** The files that tell a handout, which has no solution, what was learnt from that. */
  record(): RecordFile[];
  /** Sentences for `lab verify`, of what makes a mark less fair than it could be. */
  advice(): string[];
  /** Its public cases, if they are runs of a program, for students to read. */
  shownRuns?(): RunExample[];
}

/** What a student may see of a hidden test, in a lab that shows only its title. */
export function unrevealed({ id, title }: Pick<Check, "id" | "title">, whole: Outcome): Outcome {
  if (whole.status === "passed") return whole;
  if (whole.status === "review") {
    const { doubt } = whole;
    if (doubt.kind === "inconclusive") return { ...whole, doubt: { kind: "hiddenDoubt" }, whole };
    return "shown" in doubt ? { ...whole, doubt: { ...doubt, shown: undefined }, whole } : whole;
  }
  // A file that does not load gives nothing of the check away.
  if (whole.fault.steps.length === 0) return whole;
  const symptom = typeof title === "string" ? id : title.kind;
  const fault: Fault = {
    steps: [],
    expected: { kind: "toWork" },
    cause: { kind: "unrevealed" },
    symptom,
  };
  return { ...whole, fault, whole };
}
