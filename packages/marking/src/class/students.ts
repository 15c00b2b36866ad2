// Tells, from the entries of a class's folder or zip, who handed in what.
import { isOtherArchive, isZip, type Entry } from "../hand-in/entry.js";
import { stemOf } from "../hand-in/pick.js";
import type { Lab } from "../lab/lab.js";
import type { Obstacle } from "../outcome/obstacle.js";

export interface Student {
  readonly name: string;
  /** Moodle's number for a participant. */
  readonly id: string | undefined;
  /** What their folder is called in the download, or would be. */
  folder: string;
  /** With paths from that folder down. */
  readonly entries: Entry[];
  /** What they handed in other than as files. */
  readonly unopened: Obstacle[];
}

export interface Roll {
  readonly students: Student[];
  /** The files that are nobody's. */
  readonly strays: string[];
}

/** The name, the id, the plugin and, in the flat layout, the file's own name. */
const MOODLE = /^(.+?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$/s;

/** What a student calls a file or a folder of their own, and nobody is called. */
const WORK = /^(src|tests?|p\d+|pr[aàá]ctica.*|(queue|stack|cola|cua|pila|ring|index|main)\.\w+)$/i;
/** Any more, and p1, p2 and the rest are students. */
const MOST_WORK_NAMES = 4;
/** What a lecturer leaves among the students' files. */
const PAPERS = /^(readme|enunci|statement)|\.(csv|json|md|txt|html|xlsx?|ods)$/i;

export function rollOf(all: readonly Entry[], lab: Lab): Roll {
  const students = new Map<string, Student>();
  const strays: string[] = [];
  function enrol(name: string, id: string | undefined, folder: string): Student {
    const key = `${name}/${id}`;
    if (!students.has(key)) students.set(key, { name, id, folder, entries: [], unopened: [] });
    return students.get(key)!;
  }

  const labNames = new Set([...lab.starter().keys()].map(stemOf));
  const isLabFile = (name: string): boolean => lab.isSource(name) && labNames.has(stemOf(name));
  const isStudents = ({ path, type }: Entry): boolean =>
    path.length > 1 || type !== "file"
      ? path[0] !== ".."
      : (lab.isSource(path[0]!) && !isLabFile(path[0]!)) ||
        isZip(path[0]!) ||
        isOtherArchive(path[0]!);

  const entries = unwrapped(all, isStudents, isLabFile);
  const moodleAt = ({ path }: Entry): number => path.findIndex((name) => MOODLE.test(name));
  const moodleParents = new Set(
    entries.filter((entry) => moodleAt(entry) > 0).map(({ path }) => path[0]),
  );

  // Where most students hand in one loose file, so did the one whose file is a PDF.
  const tops = entries.filter((entry) => moodleAt(entry) !== -1 || isStudents(entry));
  const loose = tops.filter(
    (entry) => entry.type === "file" && entry.path.length === 1 && moodleAt(entry) === -1,
  );
  const isByFile = 2 * loose.length > new Set(tops.map(({ path }) => path[0])).size;
  const isUnusable = ({ path: [name = "", ...rest] }: Entry): boolean =>
    isByFile && rest.length === 0 && !PAPERS.test(name) && !isLabFile(name);

  for (const entry of entries) {
    const at = moodleAt(entry);
    const [top = "", ...inside] = entry.path.slice(Math.max(0, at));
    const isFolder = inside.length > 0 || entry.type === "folder";
    if (at !== -1) {
      const [, name = "", id, plugin, own = ""] = MOODLE.exec(top)!;
      // Every version of Moodle takes the final _ in a zip of feedback.
      const student = enrol(name, id, `${name}_${id}_assignsubmission_file_`);
      if (plugin === "file" && own === "") student.folder = top;
      if (plugin === "file")
        student.entries.push({
          ...entry,
          path: own === "" && isFolder ? inside : [own || top, ...inside],
        });
      else if (plugin === "onlinetext" && student.unopened.length === 0)
        student.unopened.push({ kind: "onlineText" });
    } else if ((isStudents(entry) || isUnusable(entry)) && !moodleParents.has(top)) {
      const name = isFolder ? top : top.replace(/(\.tar|\.[a-z]+(?=\.txt$))?\.[^.]+$/i, "");
      enrol(name, undefined, name).entries.push(isFolder ? { ...entry, path: inside } : entry);
    } else if (entry.type !== "folder") strays.push(entry.path.join("/"));
  }

  const { compare } = new Intl.Collator("es", { numeric: true });
  const sorted = [...students.values()].sort(
    (a, b) => compare(a.name, b.name) || compare(a.id ?? "", b.id ?? ""),
  );
  return { students: sorted, strays };
}

/** Steps into a folder that only wraps the class, for as long as there is one. */
function unwrapped(
  entries: readonly Entry[],
  isStudents: (entry: Entry) => boolean,
  isLabFile: (name: string) => boolean,
): readonly Entry[] {
  const tops = new Set(
    entries
      .filter((entry) => isStudents(entry) || MOODLE.test(entry.path[0]!))
      .map(({ path }) => path[0]!),
  );
  const [top = ""] = tops;
  const inside = entries.flatMap((entry) =>
    entry.path[0] === top && entry.path.length > 1 ? [{ ...entry, path: entry.path.slice(1) }] : [],
  );
  if (tops.size !== 1 || MOODLE.test(top) || inside.length === 0) return entries;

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
    !inside.some(({ path }) => MOODLE.test(path[0]!));
  return isWork ? entries : unwrapped(inside, isStudents, isLabFile);
}
