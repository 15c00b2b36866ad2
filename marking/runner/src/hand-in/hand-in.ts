import {
  isAmongCopies,
  type HandIn,
  type Obstacle,
  type Source,
  type Unreadable,
} from "@tapete/judge/model";
import { sourceOf } from "../disk/decode.js";
import { archiveKind, isDocument } from "./archives.js";
import { nameOf, tooManyEntries, UnreadableError, type Entry } from "./entry.js";
import { openZip } from "./zip.js";

export const MOST_ENTRIES = 20_000;
/** Clutter counts in a zip, where it cannot be skipped unread, and node_modules is large. */
export const MOST_ZIP_ENTRIES = 200_000;
export const MOST_UNPACKED_MIB = 200;
const MOST_SOURCES = 100;
const LARGEST_SOURCE_MIB = 1;
const DEEPEST_ZIP = 3;

const OF_AN_ENVIRONMENT = /^(bin|Scripts|lib|lib64|include|share|etc)$/i;

/** Reads the files whose names `isSource` takes. Throws an `UnreadableError` past a limit. */
export async function readHandIn(
  entries: readonly Entry[],
  isSource: (name: string) => boolean,
): Promise<HandIn> {
  const found: Entry[] = [];
  const others: Entry[] = [];
  const unopened: Obstacle[] = [];
  let [count, bytes] = [0, 0];

  async function gather(level: readonly Entry[], depth: number): Promise<void> {
    count += level.length;
    bytes += level.reduce((sum, { size }) => sum + size, 0);
    if (count > MOST_ENTRIES) throw tooManyEntries(MOST_ENTRIES);
    if (bytes > MOST_UNPACKED_MIB * 2 ** 20)
      throw new UnreadableError({
        kind: "tooLarge",
        mebibytes: MOST_UNPACKED_MIB,
        isUnpacked: true,
      });

    for (const entry of outsideEnvironments(level).filter(({ type }) => type !== "folder")) {
      const [name, path] = [nameOf(entry), entry.path.join("/")];
      const leave = (why: Unreadable): void =>
        void unopened.push({ kind: "unopenedFile", path, why });
      const archive = entry.type === "file" && (await archiveKind(entry));
      if (entry.type === "link") leave({ kind: "link" });
      else if (archive === "other") leave({ kind: "otherArchive" });
      else if (!archive && isSource(name)) found.push(entry);
      else if (!archive) others.push(entry);
      else if (depth === DEEPEST_ZIP) leave({ kind: "nestedTooDeep" });
      else await gather(await entriesInside(entry, unopened), depth + 1);
    }
  }

  await gather(entries, 0);
  // A tool's output may be past the limits, and is then surely not the work.
  const isBulky = (entry: Entry): boolean =>
    found.length > MOST_SOURCES || entry.size > LARGEST_SOURCE_MIB * 2 ** 20;
  const wanted = found.filter((entry) => !(isAmongCopies(entry.path.join("/")) && isBulky(entry)));
  if (wanted.length > MOST_SOURCES)
    throw new UnreadableError({ kind: "tooManySources", limit: MOST_SOURCES });
  const sources = [];
  for (const entry of wanted) sources.push(await readSource(entry));
  return {
    sources: sources.sort((a, b) => (a.path < b.path ? -1 : 1)),
    others: others.map(({ path }) => path.join("/")),
    texts: await textsAmong(others, unopened),
    unopened,
  };
}

async function textsAmong(entries: readonly Entry[], unopened: Obstacle[]): Promise<Source[]> {
  const texts: Source[] = [];
  for (const entry of entries) {
    if (entry.size > LARGEST_SOURCE_MIB * 2 ** 20 || isDocument(nameOf(entry))) continue;
    const path = entry.path.join("/");
    try {
      const source = sourceOf(path, await entry.read());
      if (!source.compilable.includes(0)) texts.push(source);
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      unopened.push({ kind: "unopenedFile", path, why: error.why });
    }
  }
  return texts;
}

/** A project's own folder may be the virtual environment, so only what Python put there is left out. */
function outsideEnvironments(entries: readonly Entry[]): Entry[] {
  const roots = entries
    .filter((entry) => nameOf(entry) === "pyvenv.cfg")
    .map(({ path }) => path.slice(0, -1));
  const isInside = ({ path }: Entry, root: readonly string[]): boolean =>
    root.every((name, at) => path[at] === name) && OF_AN_ENVIRONMENT.test(path[root.length] ?? "");
  return entries.filter((entry) => !roots.some((root) => isInside(entry, root)));
}

async function entriesInside(zip: Entry, unopened: Obstacle[]): Promise<Entry[]> {
  try {
    const { entries } = await openZip(await zip.read(), MOST_ZIP_ENTRIES);
    return entries.map((entry) => ({ ...entry, path: [...zip.path, ...entry.path] }));
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    unopened.push({ kind: "unopenedFile", path: zip.path.join("/"), why: error.why });
    return [];
  }
}

async function readSource(entry: Entry): Promise<Source> {
  const path = entry.path.join("/");
  try {
    if (entry.size > LARGEST_SOURCE_MIB * 2 ** 20)
      throw new UnreadableError({
        kind: "tooLarge",
        mebibytes: LARGEST_SOURCE_MIB,
        isUnpacked: false,
      });
    return sourceOf(path, await entry.read());
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new UnreadableError({ kind: "holdsUnreadable", path, why: error.why });
  }
}
