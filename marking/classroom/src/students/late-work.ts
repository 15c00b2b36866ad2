import { basename, resolve } from "node:path";
import { InputError } from "@tapete/judge/model";
import type { Entry } from "@tapete/runner/hand-in";
import { moodleLabel } from "../platforms/platforms.js";
import type { Worksheet } from "../platforms/worksheet.js";
import { enrolled } from "./enrolment.js";
import { directoryOf, eitherOf, type Person } from "./people.js";
import { byName, type Roll, type Student } from "./students.js";

/** Adds a later class to a roll. A student who is in both keeps their name, with the later work. */
export function withLateWork(roll: Roll, late: Roll, path: string, worksheet?: Worksheet): Roll {
  const students = withUsersAligned(roll.students, late.students, "sameTask");
  const known = enrolled(students, worksheet);
  const { named } = directoryOf(known, worksheet);
  const places = new Map(known.map((student, at) => [student, at]));
  const taken = new Set<Person>();
  const refusal = (student: Student, why: string): InputError =>
    new InputError(
      `Cannot mark ${path}: there is more than one ${student.name}: ${why}. Give each folder its student's exact name or, for namesakes, the name that it would have in the download, which in Moodle's is NAME_NUMBER_assignsubmission_file`,
    );

  for (const student of withUsersAligned(late.students, roll.students, "anyTask")) {
    const people = whoCouldBe(student, named(student.name));
    const [person, namesake] = people;
    if (namesake) throw refusal(student, `it could be ${eitherOf(people)}`);
    if (person && taken.has(person)) throw refusal(student, `two hand-ins fit ${person.name}`);
    if (person) taken.add(person);
    const at = person?.student && places.get(person.student);
    if (at === undefined) students.push({ ...student, isLatecomer: true });
    else students[at] = replacing(students[at]!, student);
  }
  return { students: students.sort(byName), strays: [...roll.strays, ...late.strays] };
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

/**
 * Where all the users of a Blackboard download start with `m_`, as a lone `m_mas` does, that was
 * taken for the task's name. The shorter task of another download shows it. Late work may have a
 * task of its own, whose name is then taken to have no more words than the first.
 */
function withUsersAligned(
  students: readonly Student[],
  others: readonly Student[],
  following: "sameTask" | "anyTask",
): Student[] {
  const taskOf = ({ key, name }: Student): string => key.slice(0, -name.length);
  const tasks = [
    ...new Set(others.filter(({ platform }) => platform === "blackboard").map(taskOf)),
  ];
  return students.map((student) => {
    if (student.platform !== "blackboard") return student;
    const guides = tasks.filter((task) => following === "anyTask" || student.key.startsWith(task));
    const words = Math.min(
      ...[taskOf(student), ...guides].map((task) => task.split("_").length - 1),
    );
    const name = student.key.split("_").slice(words).join("_");
    return { ...student, name, folder: name };
  });
}

/** A platform tells its own users apart, but work that came by mail has only a name to go by. */
function whoCouldBe(late: Student, named: readonly Person[]): readonly Person[] {
  if (late.platform === undefined) return named;
  const isSameUser = ({ platform, id, name }: Student): boolean =>
    platform === late.platform && id === late.id && (id !== undefined || name === late.name);
  const same = named.filter(({ student }) => student && isSameUser(student));
  const isAnyByMail = named.some(({ student }) => student && student.platform === undefined);
  return same.length === 0 && isAnyByMail ? named : same;
}

function replacing(earlier: Student, later: Student): Student {
  const { entries, hasText, isLate } = later;
  const owner = earlier.platform === undefined && later.platform !== undefined ? later : earlier;
  const replaced = [...earlier.replaced, earlier.entries, ...later.replaced];
  return { ...owner, entries, hasText, isLate, replaced };
}
