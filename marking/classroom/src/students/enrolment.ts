// Finds, for each hand-in, the rows of Moodle's worksheet that its grade goes to.
import { lookup } from "../platforms/lookup.js";
import { asInFileName, called, isSameName, spellingsOf } from "../platforms/names.js";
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
  const byId = lookup(all, ({ id }) => [id]);
  const byGroup = lookup(all, ({ group = "" }) => spellingsOf(group));
  const byName = called(all, ({ name }) => (name === undefined ? [] : spellingsOf(name)));

  function claimOf(student: Student): readonly Participant[] {
    // A group's number is not a participant's, though it may equal one.
    if (worksheet?.columns.group !== undefined) {
      const members = byGroup(asInFileName(student.name));
      return members.every(({ group }) => group === members[0]!.group) ? members : [];
    }
    if (student.platform === "moodle") {
      const numbered = byId(student.id ?? "");
      return numbered.filter(({ name }) => name === undefined || isSameName(name, student.name));
    }
    const named = student.platform === undefined ? byName(student.name) : [];
    return named.length === 1 ? named : [];
  }

  const claims = students.map(claimOf);
  const claimed = lookup(claims.flat(), (participant) => [participant]);
  return students.map((student, at) => {
    const participants = claims[at]!.filter((each) => claimed(each).length === 1);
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
