import { UnreadableError, type Entry } from "../hand-in/entry.js";
import { MOST_ZIP_ENTRIES, readHandIn, type HandIn } from "../hand-in/hand-in.js";
import { openPath } from "../hand-in/open.js";
import type { Obstacle } from "../outcome/obstacle.js";
import { review, type Outcome } from "../outcome/outcome.js";
import { bareCause, withoutPaths } from "../outcome/without-paths.js";
import { shortened } from "../text.js";
import { withDesk } from "./desk.js";
import type { Check, Lab } from "./lab.js";
import { scoreOf, type Mark } from "../score/mark.js";

const LONGEST_LIST = 200;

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

export async function markHandIn(
  lab: Lab,
  checks: readonly Check[],
  handIn: HandIn,
): Promise<Mark> {
  const [desk, outcomeOf] = await withDesk(
    async (own) => [own, await lab.judge(handIn, own)] as const,
  );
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

function unjudged(lab: Lab, checks: readonly Check[], error: unknown): Mark {
  if (!(error instanceof UnreadableError)) throw error;
  return markOf(lab, checks, () => review({ kind: "unreadableHandIn", why: error.why }), {
    notes: [],
    frames: [],
    sources: [],
  });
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
