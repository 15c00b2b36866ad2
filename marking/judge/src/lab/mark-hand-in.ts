import { noAttachments, type Check, type Attachments, type Lab } from "../model/lab.js";
import type { Unreadable } from "../model/outcome/obstacle.js";
import { review, type Outcome } from "../model/outcome/outcome.js";
import { bareCause, withoutPaths } from "../model/outcome/without-paths.js";
import { handInOf, type HandIn, type Source } from "../model/source.js";
import { shortened } from "../model/text.js";
import { isInDoubt, scoreOf, type Mark } from "../score/mark.js";
import { filesIn, withEarlierWork, withoutOtherLabs } from "./gather.js";
import { partsOf } from "./parts.js";

const LONGEST_LIST = 200;

/** `checks` are the lab's, perhaps fewer or with other weights. `earlier` goes from oldest to newest. */
export async function markHandIn(
  lab: Lab,
  checks: readonly Check[],
  latest: HandIn,
  earlier: readonly HandIn[] = [],
): Promise<Mark> {
  const handIn = [...earlier, latest]
    .map((each) => withoutOtherLabs(lab, each))
    .reduce((sofar, later) => withEarlierWork(lab, later, sofar));
  const attachments = noAttachments();
  const outcomeOf = await lab.judge(handIn, attachments);
  const notes = attachments.notes.map((note) =>
    "cause" in note ? { ...note, cause: bareCause(note.cause) } : note,
  );
  const mark = markOf(
    lab,
    checks,
    (id) => withoutPaths(outcomeOf(id)),
    { ...attachments, notes },
    handIn,
  );
  const isLatest = (source: Source): boolean =>
    [...latest.sources, ...latest.texts].includes(source);
  for (const source of mark.sources)
    if (!isLatest(source)) notes.push({ kind: "takenFromEarlier", path: source.path });
  if (isInDoubt(mark.results)) return mark;
  for (const obstacle of handIn.unopened) notes.push({ kind: "notLookedAt", obstacle });
  if (mark.sources.length === 0) {
    const others = shortened(handIn.others.join(", "), LONGEST_LIST);
    notes.push({ kind: "nothingHandedIn", others });
  }
  return mark;
}

/** The mark of a hand-in that cannot be read, all of which is left to review. */
export function markUnreadable(lab: Lab, checks: readonly Check[], why: Unreadable): Mark {
  const outcome = review({ kind: "unreadableHandIn", why });
  return markOf(lab, checks, () => outcome, noAttachments(), handInOf([]));
}

function markOf(
  lab: Lab,
  checks: readonly Check[],
  outcomeOf: (id: string) => Outcome,
  { notes, frames }: Attachments,
  handIn: HandIn,
): Mark {
  const results = checks.map((check) => ({ ...check, ...outcomeOf(check.id) }));
  const taken = handIn.texts.filter(({ path }) =>
    notes.some((note) => note.kind === "takenFor" && note.path === path),
  );
  const sources = [...handIn.sources, ...taken];
  const parts = partsOf(lab, results, filesIn(lab, handIn), sources);
  return { lab: lab.name, score: scoreOf(results), results, parts, notes, frames, sources };
}
