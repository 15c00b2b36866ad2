import { basename, resolve } from "node:path";
import { InputError } from "@tapete/judge/model";
import type { Entry } from "@tapete/runner/hand-in";
import { called } from "../platforms/names.js";
import { moodleLabel } from "../platforms/platforms.js";
import type { Participant } from "../platforms/worksheet.js";
import { byName, type Roll, type Student } from "./students.js";

/** Adds a later class to a roll. A student who is in both keeps their name, with the later work. */
export function withLateWork(
  roll: Roll,
  late: Roll,
  path: string,
  participants: readonly Participant[],
): Roll {
  const students = new Map(roll.students.map((student) => [student, student]));
  for (const student of late.students) {
    const [earlier, namesake] = earlierSelves(student, roll.students);
    // A namesake who handed in nothing is only in the worksheet.
    const isShared = student.id === undefined && called(student.name, participants).length > 1;
    if (earlier && (namesake || isShared || students.get(earlier) !== earlier))
      throw new InputError(
        `Cannot mark ${path}: there is more than one ${student.name}. Give the late work the name that it would have in the download, such as ${earlier.folder}`,
      );
    if (earlier === undefined) students.set(student, { ...student, isLatecomer: true });
    else {
      const { entries, hasText, isLate } = student;
      const owner = earlier.platform === undefined ? student : earlier;
      students.set(earlier, { ...owner, entries, hasText, isLate, isReplacement: true });
    }
  }
  return {
    students: [...students.values()].sort(byName),
    strays: [...roll.strays, ...late.strays],
  };
}

/** The entries of a later class. One that has a student's name is all that student's work. */
export function underOwnName(
  entries: readonly Entry[],
  path: string,
  isKnown: (name: string) => boolean,
): readonly Entry[] {
  const name = basename(resolve(path)).replace(/\.zip$/i, "");
  const isStudent = (each: string): boolean => isKnown(each) || moodleLabel(each) !== undefined;
  const tops = new Set(entries.map(({ path: [top = ""] }) => top));
  const isOneStudent = isStudent(name) && ![...tops].some(isStudent);
  return isOneStudent ? entries.map((each) => ({ ...each, path: [name, ...each.path] })) : entries;
}

/** Work that came by mail has only a name to go by. */
function earlierSelves(student: Student, students: readonly Student[]): Student[] {
  const same = students.filter(({ key }) => key === student.key);
  if (same.length > 0 && student.platform !== undefined) return same;
  const candidates = students.filter(({ id }) => id === undefined || student.id === undefined);
  return called(student.name, candidates);
}
