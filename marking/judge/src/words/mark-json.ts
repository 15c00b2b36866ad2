import type { Fault } from "../model/outcome/outcome.js";
import type { Mark } from "../score/mark.js";
import type { Say } from "./catalogue.js";
import { heldNotes, reviewNotes } from "./feedback.js";

/** The form of `lab check --json`. */
export function markJson(mark: Mark, say: Say): object {
  const retries = mark.notes.filter((note) => note.kind === "passedInRetry");
  const waiting = new Map(retries.flatMap(({ ids, waitsOn }) => ids.map((id) => [id, waitsOn])));
  const checks = mark.results.map((result) => {
    const { id, status, weight } = result;
    const check = {
      id,
      status,
      weight,
      title: say(result.title),
      essential: result.isEssential || undefined,
    };
    if (result.status === "passed") return { ...check, earned: 1, waitsOn: waiting.get(id) };
    if (result.status === "failed")
      return { ...check, earned: result.earned ?? 0, ...faultJson(result.fault, say) };
    const { doubt } = result;
    return {
      ...check,
      reason: say(doubt),
      ...("shown" in doubt && doubt.shown && faultJson(doubt.shown, say)),
    };
  });
  const others = mark.notes.filter((note) => note.kind !== "passedInRetry");
  const notes = [
    ...reviewNotes(mark.parts, say),
    ...heldNotes(mark.parts, say),
    ...others.map(say),
  ];
  const parts = mark.parts.map(({ id, score, share }) => ({ id, score, share }));
  return { lab: mark.lab, score: mark.score, notes, parts, checks };
}

function faultJson({ steps, expected, cause, place }: Fault, say: Say): object {
  return {
    steps: steps.map(say),
    expected: say(expected),
    actual: say(cause),
    file: place?.file,
    line: place?.line,
  };
}
