// What one student handed in, at any time, and its mark.
import { createHash } from "node:crypto";
import { markHandIn, markUnreadable, stemOf, withoutOtherLabs } from "@tapete/judge/lab";
import { baseOf, handInOf, type HandIn, type Lab, type Unreadable } from "@tapete/judge/model";
import type { Mark } from "@tapete/judge/score";
import { nameOf, readHandIn, UnreadableError, type Entry } from "@tapete/runner/hand-in";
import { lookup } from "../platforms/lookup.js";
import type { Student } from "../students/students.js";

export interface MarkedWork {
  readonly mark: Mark;
  /** A digest of their latest hand-in. */
  readonly work: string;
  /** The names of the files that they handed in before, and that were not marked. */
  readonly lacking: readonly string[];
}

type Delivery = HandIn & { readonly unreadable?: Unreadable };

export async function markWork(student: Student, lab: Lab): Promise<MarkedWork> {
  const latest = await read(student.entries, lab);
  const earlier = [];
  for (const entries of student.replaced) earlier.push(await read(entries, lab));
  const text = student.hasText ? [{ kind: "onlineText" } as const] : [];
  const handIn = { ...latest, unopened: [...latest.unopened, ...text] };
  const mark = latest.unreadable
    ? markUnreadable(lab, lab.checks, latest.unreadable)
    : await markHandIn(lab, lab.checks, handIn, earlier);
  if (earlier.length > 0) mark.notes.unshift({ kind: "replacesEarlier" });
  const work = digestOf(student.entries, latest, lab);
  return { mark, work, lacking: lackingFiles(latest, earlier, mark) };
}

/** The digest that marking would give, with nothing run. */
export async function workDigest({ entries }: Student, lab: Lab): Promise<string> {
  return digestOf(entries, await read(entries, lab), lab);
}

async function read(entries: readonly Entry[], lab: Lab): Promise<Delivery> {
  try {
    return await readHandIn(entries, (name) => lab.isSource(name));
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    const { why } = error;
    const tops = new Set(entries.flatMap(({ path }) => path.slice(0, 1)));
    const unopened = [...tops].map((path) => ({ kind: "unopenedFile", path, why }) as const);
    return { ...handInOf([]), unopened, unreadable: why };
  }
}

/** Sources count by their contents, and any other file by its name and size. */
function digestOf(entries: readonly Entry[], handIn: HandIn, lab: Lab): string {
  const hash = createHash("sha256");
  const files = entries.filter(({ type }) => type !== "folder");
  hash.update(JSON.stringify(files.map((entry) => [nameOf(entry), entry.size]).sort()));
  for (const { bytes } of withoutOtherLabs(lab, handIn).sources) hash.update(bytes);
  return hash.digest("base64url");
}

/** A file that has come again under another name is not lacking. */
function lackingFiles(latest: HandIn, earlier: readonly HandIn[], mark: Mark): string[] {
  const taken = mark.notes.flatMap((note) => (note.kind === "takenFromEarlier" ? note.path : []));
  const now = counter([...fileNames(latest), ...taken.map(baseOf)]);
  const renamed = mark.notes.flatMap((note) => (note.kind === "takenFor" ? stemOf(note.name) : []));
  const lacking = earlier.map(fileNames).flatMap((names) => {
    const then = counter(names);
    // They are counted, since each exercise's folder may have its own main.py.
    return names.filter((name) => then(name) > now(name) && !renamed.includes(stemOf(name)));
  });
  return [...new Set(lacking)].sort();
}

function counter(names: readonly string[]): (name: string) => number {
  const bare = (name: string): string => name.normalize().toLowerCase();
  const alike = lookup(names, (name) => [bare(name)]);
  return (name) => alike(bare(name)).length;
}

function fileNames({ sources, others, unopened }: HandIn): string[] {
  const closed = unopened.flatMap((each) => (each.kind === "unopenedFile" ? each.path : []));
  return [...new Set([...sources.map(({ path }) => path), ...others, ...closed])].map(baseOf);
}
