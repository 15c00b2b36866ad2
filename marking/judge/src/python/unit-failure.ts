// What a student is shown of a unit test that failed.
import { innerPath } from "../lab/folder.js";
import type { Cause } from "../model/outcome/cause.js";
import { failed } from "../model/outcome/outcome.js";
import { shortened, withoutAddresses } from "../model/text.js";
import type { UnitFailure } from "../suites/units/work.js";
import type { TestFailure, Thrown } from "./protocol.js";
import type { Session } from "./session.js";
import { subjectOfTest } from "./source-text.js";

const LONGEST_MESSAGE = 1000;
const LONGEST_STEP = 300;
/** A student has no way to give the framework an option. */
const ADVICE = /^.*([uU]se '?-vv?'? to|Set self\.maxDiff).*\n?/gm;

/** `linesOfTest` are shown if it failed before any of them ran. */
export function failureOf(
  { steps, inputs, line, errors }: TestFailure,
  session: Session,
  linesOfTest: () => string[],
): UnitFailure {
  const [error] = errors;
  const given = session.lab.folder.given.map(innerPath);
  // A test may catch the work's error, and fail with words of its own.
  const isTheirs = ({ place, syntax, absent, lack }: Thrown): boolean =>
    Boolean(syntax ?? absent ?? lack ?? (place && !given.includes(place.path)));
  const behind = errors.find(isTheirs);
  const raised = behind && session.raised(behind);
  const at = line ?? undefined;
  if (raised && (raised.unusable || raised.outcome.status === "review"))
    return { outcome: raised.outcome, line: at };
  const theirs = raised?.outcome.status === "failed" ? raised.outcome.fault : undefined;
  const text = shortened(withoutAddresses(error.text).replace(ADVICE, "").trim(), LONGEST_MESSAGE);
  const cause: Cause = !theirs
    ? { kind: "error", text }
    : behind?.text === error.text
      ? theirs.cause
      : { kind: "caught", text, cause: theirs.cause };

  const place = theirs?.place;
  const symptom = place
    ? `${place.file} ${place.line}`
    : theirs?.cause.kind === "missingName"
      ? theirs.cause.name
      : subjectOfTest(steps.join("\n"), [...session.lab.definitions.values()].flat());
  const lines = [
    ...(steps.length > 0 ? steps : linesOfTest()),
    ...inputs.map((each) => `# ${each}`),
  ];
  // A lab that reveals nothing hides only a fault that has steps.
  const shown = lines.length > 0 ? lines.map((step) => shortened(step, LONGEST_STEP)) : ["…"];
  return {
    outcome: failed({ steps: shown, expected: { kind: "toPass" }, cause, place, symptom }),
    line: at,
  };
}
