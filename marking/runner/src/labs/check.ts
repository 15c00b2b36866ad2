import { markHandIn, markUnreadable } from "@tapete/judge/lab";
import type { Check, Lab, Obstacle } from "@tapete/judge/model";
import type { Mark } from "@tapete/judge/score";
import { UnreadableError, type Entry } from "../hand-in/entry.js";
import { MOST_ZIP_ENTRIES, readHandIn } from "../hand-in/hand-in.js";
import { openPath } from "../hand-in/open.js";

/** Marks one student's folder, zip or file. */
export async function checkPath(lab: Lab, path: string): Promise<Mark> {
  let listing;
  try {
    listing = await openPath(path, MOST_ZIP_ENTRIES);
  } catch (error) {
    return unjudged(lab, lab.checks, error);
  }
  const mark = await checkEntries(lab, lab.checks, listing.entries).finally(() => listing.close());
  for (const { name } of lab.byHand) mark.notes.push({ kind: "leftToLecturer", part: name });
  return mark;
}

/** Marks one student's files. `checks` are the lab's, perhaps fewer or with other weights. */
export async function checkEntries(
  lab: Lab,
  checks: readonly Check[],
  entries: readonly Entry[],
  unopened: readonly Obstacle[] = [],
): Promise<Mark> {
  let handIn;
  try {
    handIn = await readHandIn(entries, (name) => lab.isSource(name));
  } catch (error) {
    return unjudged(lab, checks, error);
  }
  return markHandIn(lab, checks, { ...handIn, unopened: [...handIn.unopened, ...unopened] });
}

function unjudged(lab: Lab, checks: readonly Check[], error: unknown): Mark {
  if (!(error instanceof UnreadableError)) throw error;
  return markUnreadable(lab, checks, error.why);
}
