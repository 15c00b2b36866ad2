import { markHandIn, markUnreadable } from "@tapete/judge/lab";
import type { HandIn, Lab } from "@tapete/judge/model";
import type { Mark } from "@tapete/judge/score";
import { UnreadableError } from "../hand-in/entry.js";
import { MOST_ZIP_ENTRIES, readHandIn } from "../hand-in/hand-in.js";
import { openPath } from "../hand-in/open.js";

/** Marks one student's folder, zip or file. */
export async function checkPath(lab: Lab, path: string): Promise<Mark> {
  let handIn;
  try {
    handIn = await handInAt(path, lab);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return markUnreadable(lab, lab.checks, error.why);
  }
  const mark = await markHandIn(lab, lab.checks, handIn);
  for (const { name } of lab.byHand) mark.notes.push({ kind: "leftToLecturer", part: name });
  return mark;
}

async function handInAt(path: string, lab: Lab): Promise<HandIn> {
  const listing = await openPath(path, MOST_ZIP_ENTRIES);
  return readHandIn(listing.entries, (name) => lab.isSource(name)).finally(() => listing.close());
}
