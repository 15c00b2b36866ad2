// Finds, for each hand-in, the rows of Moodle's worksheet that its grade goes to.
import { called, isSameName } from "../platforms/names.js";
import type { Participant, Worksheet } from "../platforms/worksheet.js";
import type { Student } from "./students.js";

export interface Enrolled extends Student {
  /** As the worksheet spells it, since a file's name loses punctuation. */
  readonly fullName: string;
  /** Themselves, or the members of their group. */
  readonly participants: readonly Participant[];
}

export function enrolled(students: readonly Student[], worksheet?: Worksheet): Enrolled[] {
  const all = worksheet?.participants ?? [];
  const byId = groupedBy(all, ({ id }) => id);
  const byGroup = groupedBy(all, ({ group = "" }) => asInFileName(group));

  function claimOf(student: Student): Participant[] {
    // A group's number is not a participant's, though it may equal one.
    if (worksheet?.columns.group !== undefined) {
      const members = byGroup.get(asInFileName(student.name)) ?? [];
      return members.every(({ group }) => group === members[0]!.group) ? members : [];
    }
    if (student.platform === "moodle") {
      const numbered = byId.get(student.id ?? "") ?? [];
      return numbered.filter(({ name }) => name === undefined || isSameName(name, student.name));
    }
    const named = student.platform === undefined ? called(student.name, all) : [];
    return named.length === 1 ? named : [];
  }

  const claims = students.map(claimOf);
  const claimed = groupedBy(claims.flat(), (participant) => participant);
  return students.map((student, at) => {
    const participants = claims[at]!.filter((each) => claimed.get(each)!.length === 1);
    const [first] = participants;
    const fullName = first?.group ?? first?.name ?? student.name;
    const isByName = first && first.group === undefined && student.platform === undefined;
    return { ...student, ...(isByName && asDownloaded(student, first)), fullName, participants };
  });
}

/** Work that came by mail gets the number and the folder by which Moodle will take its feedback. */
function asDownloaded({ name }: Student, { id }: Participant): Partial<Student> {
  const key = `${asInFileName(name)}_${id}`;
  return { platform: "moodle", key, id, folder: `${key}_assignsubmission_file_` };
}

/** What Moodle's `clean_filename` leaves of a name, with `_` as a space. */
function asInFileName(name: string): string {
  const cleaned = name.normalize().replace(/[\p{Cc}&<>"`|':\\/]/gu, "");
  return cleaned.replace(/[\s_]+/g, " ").trim();
}

function groupedBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
