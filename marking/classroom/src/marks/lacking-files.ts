import type { Lab } from "@tapete/judge/model";
import { nameOf, readHandIn, UnreadableError, type Entry } from "@tapete/runner/hand-in";
import { lookup } from "../platforms/lookup.js";
import type { Student } from "../students/students.js";

/** The names of the files that a student handed in before, and not in the work that is marked. */
export async function lackingFiles({ entries, replaced }: Student, lab: Lab): Promise<string[]> {
  if (replaced.length === 0) return [];
  const now = counter(await fileNames(entries, lab));
  const lacking: string[] = [];
  for (const earlier of replaced) {
    const names = await fileNames(earlier, lab);
    const then = counter(names);
    // They are counted, since each exercise's folder may have its own main.py.
    lacking.push(...names.filter((name) => then(name) > now(name)));
  }
  return [...new Set(lacking)].sort();
}

function counter(names: readonly string[]): (name: string) => number {
  const bare = (name: string): string => name.normalize().toLowerCase();
  const alike = lookup(names, (name) => [bare(name)]);
  return (name) => alike(bare(name)).length;
}

/** Folders and zips are looked into, since the same files may come packed in another way. */
async function fileNames(entries: readonly Entry[], lab: Lab): Promise<string[]> {
  try {
    const { sources, others, unopened } = await readHandIn(entries, (name) => lab.isSource(name));
    const closed = unopened.flatMap((each) => (each.kind === "unopenedFile" ? each.path : []));
    const paths = new Set([...sources.map(({ path }) => path), ...others, ...closed]);
    return [...paths].map((path) => nameOf({ path: path.split("/") }));
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return entries.filter(({ type }) => type !== "folder").map(nameOf);
  }
}
