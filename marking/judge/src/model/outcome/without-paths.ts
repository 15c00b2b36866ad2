import type { Cause } from "./cause.js";
import { failed, review, type NotPassed, type Outcome } from "./outcome.js";

/** The folders of a full path, in either style, up to its last name. */
const FOLDERS =
  /(?<=^|[\s'"(])(?:file:\/\/\/?)?(?:[A-Za-z]:)?[\\/](?:[^\s'"()\\/][^'"()\\/]*[\\/]+)+/g;
const SCRATCH = /[^\s'"(]*\.tapete-(?:\d+-\w+-)?\w{6}[\\/]?/g;

/** An error may name the scratch folder or a library's, which are no business of the student's. */
export function withoutPaths(outcome: Outcome): Outcome {
  if (outcome.status === "passed") return outcome;
  const { whole } = outcome;
  return { ...outcome, ...bareOutcome(outcome), ...(whole && { whole: bareOutcome(whole) }) };
}

function bareOutcome(outcome: NotPassed): NotPassed {
  if (outcome.status === "failed")
    return failed({ ...outcome.fault, cause: bareCause(outcome.fault.cause) });
  const { doubt } = outcome;
  if (doubt.kind === "absentModule") return review({ ...doubt, name: bare(doubt.name) });
  return "cause" in doubt ? review({ ...doubt, cause: bareCause(doubt.cause) }) : outcome;
}

/** A value that the work gave is left alone, even if it looks like a path. */
export function bareCause(cause: Cause): Cause {
  // A path in Python's or a compiler's error is the student's own, and may be the very bug.
  if (cause.kind === "error") return { ...cause, text: cause.text.replace(SCRATCH, "") };
  const isError = cause.kind === "threw" || cause.kind === "raised" || cause.kind === "syntaxError";
  return isError ? { ...cause, text: bare(cause.text) } : cause;
}

function bare(text: string): string {
  return text.replace(FOLDERS, "").replace(SCRATCH, "");
}
