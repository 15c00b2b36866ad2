// Tells, from the entries of a class's folder or zip, who handed in what.
import { stemOf } from "@tapete/judge/lab";
import type { Lab } from "@tapete/judge/model";
import { isOtherArchive, isZip, nameOf, type Entry } from "@tapete/runner/hand-in";
import { isOutput } from "../output/ledger.js";
import { flatLabels, holdsText, moodleLabel, type Label } from "../platforms/platforms.js";

export interface Student {
  readonly platform: Label["platform"] | undefined;
  /** Tells one student from another, across the downloads of an assignment. */
  readonly key: string;
  readonly name: string;
  /** The platform's number for a participant, or for a group. */
  readonly id: string | undefined;
  /** What their folder is called in the download, or would be. */
  readonly folder: string;
  /** With paths from that folder down. */
  readonly entries: readonly Entry[];
  /** Whether they typed something into the platform, which is not read. */
  readonly hasText: boolean;
  readonly isLate: boolean;
  /** The hand-ins whose place this work takes. */
  readonly replaced: readonly (readonly Entry[])[];
  /** Whether they are only in a later class. */
  readonly isLatecomer?: boolean;
}

export interface Roll {
  readonly students: readonly Student[];
  /** The files that are nobody's. */
  readonly strays: readonly string[];
}

/** An entry, with its path within the student's work, and whose it is. */
type Filed = Omit<Label, "platform" | "file"> & Pick<Student, "platform"> & { entry: Entry };

/** What a student calls a file or a folder of their own, and nobody is called. */
const WORK = /^(src|tests?|p\d+|pr[aàá]ctica.*|(queue|stack|cola|cua|pila|ring|index|main)\.\w+)$/i;
/** Any more, and p1, p2 and the rest are students. */
const MOST_WORK_NAMES = 4;
/** What a lecturer leaves among the students' files. */
const PAPERS = /^(readme|enunci|statement)|\.(csv|json|md|txt|html|xlsx?|ods)$/i;

const { compare } = new Intl.Collator("es", { numeric: true });

export function byName(a: Student, b: Student): number {
  return compare(a.name, b.name) || compare(a.id ?? "", b.id ?? "");
}

/** A folder whose name `isKnown` is that student's, whatever it holds. */
export async function rollOf(
  all: readonly Entry[],
  lab: Lab,
  isKnown: (name: string) => boolean,
): Promise<Roll> {
  const labNames = new Set(lab.fileNames.map(stemOf));
  const isLabFile = (name: string): boolean => lab.isSource(name) && labNames.has(stemOf(name));
  const mayBeWork = (name: string): boolean =>
    lab.isSource(name) || isZip(name) || isOtherArchive(name);
  const isStudents = ({ path, type }: Entry): boolean =>
    path.length > 1 || type !== "file"
      ? path[0] !== ".."
      : mayBeWork(path[0]!) && !isLabFile(path[0]!);

  const { rest, outputs } = withoutOutputs(all, mayBeWork);
  const entries = unwrapped(rest, isStudents, isLabFile, isKnown);
  const downloads = downloadFolders(entries, mayBeWork);
  const flatLabel = flatLabels([...new Set(entries.map(({ path }) => path[0]!))]);

  // Where most students hand in one loose file, so did the one whose file is a PDF.
  const tops = entries.filter((entry) => moodleLabel(entry.path[0]!) ?? isStudents(entry));
  const loose = tops.filter(
    ({ type, path: [name = "", ...inside] }) =>
      type === "file" && inside.length === 0 && !moodleLabel(name) && !flatLabel(name),
  );
  const isByFile = 2 * loose.length > new Set(tops.map(({ path }) => path[0])).size;
  const isUnusable = ({ path: [name = "", ...inside] }: Entry): boolean =>
    isByFile && inside.length === 0 && !PAPERS.test(name) && !isLabFile(name);

  function filed(entry: Entry): Filed | undefined {
    const isInDownload = downloads.has(entry.path[0]!);
    const at = isInDownload ? entry.path.findIndex(moodleLabel) : 0;
    if (at === -1) return undefined;
    const [top = "", ...inside] = entry.path.slice(at);
    const isFolder = inside.length > 0 || entry.type === "folder";
    const label = moodleLabel(top) ?? flatLabel(top);
    if (label) {
      const path = label.file === "" && isFolder ? inside : [label.file || top, ...inside];
      return { ...label, entry: { ...entry, path } };
    }
    if (!isStudents(entry) && !isUnusable(entry)) return undefined;
    const name = isFolder ? top : top.replace(/(\.tar|\.[a-z]+(?=\.txt$))?\.[^.]+$/i, "");
    const owner = { platform: undefined, key: name, name, id: undefined, folder: name };
    return { ...owner, holds: "work", entry: isFolder ? { ...entry, path: inside } : entry };
  }

  const owned = new Map<string, Filed[]>();
  const strays = [...outputs];
  for (const entry of entries) {
    const file = filed(entry);
    if (file && owned.has(file.key)) owned.get(file.key)!.push(file);
    else if (file) owned.set(file.key, [file]);
    else if (entry.type !== "folder") strays.push(entry.path.join("/"));
  }
  const students = [];
  for (const files of owned.values()) students.push(await studentOf(files));
  return { students: students.sort(byName), strays };
}

async function studentOf(all: readonly Filed[]): Promise<Student> {
  const last = all.reduce((a, b) => ((b.attempt ?? "") > (a.attempt ?? "") ? b : a)).attempt;
  const files = all.filter(({ attempt }) => attempt === last);
  const earlier = new Set(all.map(({ attempt }) => attempt).filter((attempt) => attempt !== last));
  const workOf = (attempt: string | undefined): Entry[] =>
    apart(
      all.flatMap((file) => (file.attempt === attempt && file.holds === "work" ? file.entry : [])),
    );
  const { platform, key, name, id, folder } =
    files.find(({ holds }) => holds === "work") ?? files[0]!;
  // A receipt in another language cannot be understood, but alone it can only be for a text.
  let hasText = files.every(({ holds }) => holds === "receipt");
  for (const { entry, holds } of files) hasText ||= await holdsText(entry, holds);
  return {
    platform,
    key,
    name,
    id,
    folder,
    entries: workOf(last),
    hasText,
    isLate: files.some(({ isLate }) => isLate),
    replaced: [...earlier].map(workOf),
  };
}

/** Two files may come to one name, as Canvas's a.py and a-1.py do. The second gets a folder. */
function apart(entries: readonly Entry[]): Entry[] {
  const taken = new Set<string>();
  return entries.map((entry, index) => {
    const path = entry.path.join("/");
    const isTaken = entry.type === "file" && taken.has(path);
    taken.add(path);
    return isTaken ? { ...entry, path: [`${index + 1}`, ...entry.path] } : entry;
  });
}

/** Leaves out what an earlier run wrote. Its folder goes too, unless somebody's work is in it. */
function withoutOutputs(
  entries: readonly Entry[],
  mayBeWork: (name: string) => boolean,
): { rest: readonly Entry[]; outputs: string[] } {
  const folders = entries
    .filter((entry) => nameOf(entry) === "marks.csv" && !entry.path.some(moodleLabel))
    .map(({ path }) => `${path.slice(0, -1).join("/")}/`)
    .filter((folder) => folder !== "/");
  let rest = entries;
  const outputs: string[] = [];
  for (const folder of folders) {
    const within = ({ path }: Entry): string | undefined => {
      const full = path.join("/");
      return `${full}/`.startsWith(folder) ? full.slice(folder.length) : undefined;
    };
    rest = rest.filter((entry) => !isOutput(within(entry) ?? ""));
    if (rest.some((entry) => within(entry) !== undefined && mayBeWork(nameOf(entry)))) continue;
    rest = rest.filter((entry) => within(entry) === undefined);
    outputs.push(folder);
  }
  return { rest, outputs };
}

/** The folders that hold a Moodle download. A student's own may hold a folder with such a name too. */
function downloadFolders(
  entries: readonly Entry[],
  mayBeWork: (name: string) => boolean,
): Set<string> {
  const participants = new Map<string, Set<string>>();
  const withOwnWork = new Set<string>();
  for (const entry of entries) {
    const [top = "", ...inside] = entry.path;
    if (moodleLabel(top) || inside.length === 0) continue;
    const key = inside.map(moodleLabel).find(Boolean)?.key;
    if (key !== undefined) participants.set(top, (participants.get(top) ?? new Set()).add(key));
    else if (mayBeWork(nameOf(entry))) withOwnWork.add(top);
  }
  const isDownload = ([top, { size }]: [string, Set<string>]): boolean =>
    withOwnWork.has(top) ? size > 2 : size > 1 || withOwnWork.size === 0;
  return new Set([...participants].filter(isDownload).map(([top]) => top));
}

/** Steps into a folder that only wraps the class, for as long as there is one. */
function unwrapped(
  entries: readonly Entry[],
  isStudents: (entry: Entry) => boolean,
  isLabFile: (name: string) => boolean,
  isKnown: (name: string) => boolean,
): readonly Entry[] {
  const tops = new Set(
    entries
      .filter((entry) => isStudents(entry) || moodleLabel(entry.path[0]!))
      .map(({ path }) => path[0]!),
  );
  const [top = ""] = tops;
  const inside = entries.flatMap((entry) =>
    entry.path[0] === top && entry.path.length > 1 ? [{ ...entry, path: entry.path.slice(1) }] : [],
  );
  if (tops.size !== 1 || moodleLabel(top) || isKnown(top) || inside.length === 0) return entries;

  // In a class of one, the only folder is the student's. Beside a lab's file, any other is a helper.
  const holdsLabFile = inside.some(({ path }) => path.length === 1 && isLabFile(path[0]!));
  const theirs = inside.filter((entry) =>
    holdsLabFile ? entry.path.length > 1 && isLabFile(entry.path.at(-1)!) : isStudents(entry),
  );
  const names = [...new Set(theirs.map(({ path }) => path[0]!))];
  const people = names.filter((name) => !WORK.test(name));
  const isFlat = inside.every(({ path }) => path.length === 1);
  const isWork =
    people.length < 2 &&
    names.length <= MOST_WORK_NAMES &&
    (holdsLabFile || people.length < names.length || isFlat) &&
    !inside.some(({ path }) => moodleLabel(path[0]!)) &&
    !names.some(flatLabels(names));
  return isWork ? entries : unwrapped(inside, isStudents, isLabFile, isKnown);
}
