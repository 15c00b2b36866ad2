import { newDesk, type Check, type Lab } from "../model/lab.js";
import type { Unreadable } from "../model/outcome/obstacle.js";
import { review, type Outcome } from "../model/outcome/outcome.js";
import { bareCause, withoutPaths } from "../model/outcome/without-paths.js";
import type { HandIn } from "../model/source.js";
import { shortened } from "../model/text.js";
import { scoreOf, type Mark } from "../score/mark.js";

const LONGEST_LIST = 200;

/** `checks` are the lab's, perhaps fewer or with other weights. */
export async function markHandIn(
  lab: Lab,
  checks: readonly Check[],
  handIn: HandIn,
): Promise<Mark> {
  const desk = newDesk();
  const outcomeOf = await lab.judge(handIn, desk);
  const notes = desk.notes.map((note) =>
    "cause" in note ? { ...note, cause: bareCause(note.cause) } : note,
  );
  const taken = handIn.texts.filter(({ path }) =>
    notes.some((note) => note.kind === "takenFor" && note.path === path),
  );
  const sources = [...handIn.sources, ...taken];
  const mark = markOf(lab, checks, (id) => withoutPaths(outcomeOf(id)), {
    ...desk,
    notes,
    sources,
  });
  if (mark.results.some(({ status }) => status === "review")) return mark;
  for (const obstacle of handIn.unopened) mark.notes.push({ kind: "notLookedAt", obstacle });
  if (sources.length === 0) {
    const others = shortened(handIn.others.join(", "), LONGEST_LIST);
    mark.notes.push({ kind: "nothingHandedIn", others });
  }
  return mark;
}

/** The mark of a hand-in that cannot be read, all of which is left to review. */
export function markUnreadable(lab: Lab, checks: readonly Check[], why: Unreadable): Mark {
  const outcome = review({ kind: "unreadableHandIn", why });
  return markOf(lab, checks, () => outcome, { ...newDesk(), sources: [] });
}

function markOf(
  lab: Lab,
  checks: readonly Check[],
  outcomeOf: (id: string) => Outcome,
  { notes, frames, sources }: Pick<Mark, "notes" | "frames" | "sources">,
): Mark {
  const results = checks.map((check) => ({ ...check, ...outcomeOf(check.id) }));
  return { lab: lab.name, score: scoreOf(results), results, notes, frames, sources };
}
