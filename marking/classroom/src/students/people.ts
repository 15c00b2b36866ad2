// A name is matched against everybody who is known. Otherwise what is meant for a student who
// handed in nothing would go to a classmate with a like name.
import { lookup } from "../platforms/lookup.js";
import { called, isSameName, spellingsOf } from "../platforms/names.js";
import type { Participant, Worksheet } from "../platforms/worksheet.js";
import type { Enrolled } from "./enrolment.js";

/** A student or a group. */
export interface Person {
  readonly name: string;
  readonly id?: string | undefined;
  /** Absent for those who are only in the worksheet. */
  readonly student?: Enrolled;
  /** For a member of a group, who has no hand-in of their own. */
  readonly group?: string | undefined;
}

export interface Directory {
  readonly students: readonly Enrolled[];
  /** Everybody whom a name could mean. */
  readonly named: (name: string) => readonly Person[];
  /** Those who handed in, by the platform's number. */
  readonly numbered: (id: string) => readonly Person[];
}

export function directoryOf(students: readonly Enrolled[], worksheet?: Worksheet): Directory {
  const participants = worksheet?.participants ?? [];
  const claimed = new Set(students.flatMap((student) => student.participants));
  const idleGroups = participants.flatMap((each) => (claimed.has(each) ? [] : (each.group ?? [])));
  // A group of one may have its member's name.
  const isApart = (each: Participant): boolean =>
    each.group === undefined ? !claimed.has(each) : !isSameName(each.label, each.group);
  const people: Person[] = [
    ...students.map((student) => ({ name: student.fullName, id: student.id, student })),
    ...participants.filter(isApart).map(({ label, id, group }) => ({ name: label, id, group })),
    ...[...new Set(idleGroups)].map((name) => ({ name })),
  ];
  const named = called(people, ({ name, student }) => [
    student?.name ?? name,
    ...spellingsOf(name),
  ]);
  return { students, named, numbered: lookup(people, ({ student }) => [student?.id]) };
}

/** The first few of those whom a name could mean, for a message. */
export function eitherOf(people: readonly Person[]): string {
  const shown = people.slice(0, 3).map(({ name, id }) => (id ? `${name} (${id})` : name));
  return shown.join(" or ");
}
