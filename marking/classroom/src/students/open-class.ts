import { statSync } from "node:fs";
import { InputError, type Lab } from "@tapete/judge/model";
import { inEnglish } from "@tapete/judge/words";
import {
  archiveKind,
  isZip,
  isZipFile,
  MOST_UNPACKED_MIB,
  nameOf,
  openPath,
  openZip,
  UnreadableError,
  type Entry,
  type Listing,
} from "@tapete/runner/hand-in";
import { outputWithin } from "../output/output-place.js";
import type { Worksheet } from "../platforms/worksheet.js";
import { enrolled } from "./enrolment.js";
import { underOwnName, withLateWork } from "./late-work.js";
import { directoryOf } from "./people.js";
import { rollOf, type Roll } from "./students.js";

const MOST_STUDENTS = 5000;
const MOST_ENTRIES = 500_000;
const MOST_UNPACKED_GIB = 20;

/** Lends `work` the students of some folders or zips, whose files can be read until it ends. */
export async function withClass<T>(
  lab: Lab,
  paths: readonly string[],
  { output, worksheet }: { output: string; worksheet: Worksheet | undefined },
  work: (roll: Roll) => Promise<T>,
): Promise<T> {
  const listings: Listing[] = [];
  try {
    let roll: Roll | undefined;
    for (const path of paths) {
      const refusal = (reason: string): InputError =>
        new InputError(`Cannot mark ${path}: it ${reason}`);
      const listing = await openPath(path, MOST_ENTRIES, outputWithin(path, output)).catch(
        (error: unknown) => {
          throw error instanceof UnreadableError ? refusal(inEnglish(error.why)) : error;
        },
      );
      listings.push(listing);
      if (statSync(path).isFile() && !isZipFile(path))
        throw refusal("is neither a folder nor a zip");
      const directory = roll && directoryOf(enrolled(roll.students, worksheet), worksheet);
      const isKnown = (name: string): boolean => directory?.named(name)[0] !== undefined;
      const entries = roll ? underOwnName(listing.entries, path, isKnown) : listing.entries;
      const outer = await rollOf(await withZipsNamed(entries), lab, isKnown);
      const found = (await insideLoneZip(outer, lab)) ?? outer;
      if (found.students.length === 0) {
        const mend = roll
          ? "If it is a new student's late work, put it in a folder with their name, and give the folder that holds that one"
          : `For one student's work, use tapete lab check ${lab.name}`;
        throw refusal(`holds no folder, zip or file of a student's. ${mend}`);
      }
      if (found.students.length > MOST_STUDENTS)
        throw refusal(`holds over ${MOST_STUDENTS} students`);
      if (bytesToUnpack(found) > MOST_UNPACKED_GIB * 2 ** 30)
        throw refusal(`is over the limit of ${MOST_UNPACKED_GIB} GiB, unpacked`);
      roll = roll ? withLateWork(roll, found, path, worksheet) : found;
    }
    return await work(roll!);
  } finally {
    for (const listing of listings) listing.close();
  }
}

/** Gives its extension to a student's zip that has lost it, in the class or its wrapping folder. */
async function withZipsNamed(entries: readonly Entry[]): Promise<Entry[]> {
  const named: Entry[] = [];
  for (const entry of entries) {
    const { type, path, size } = entry;
    const isBare = type === "file" && path.length <= 2 && !/\.\w{1,5}$/.test(nameOf(entry));
    const isZipped =
      isBare && size <= MOST_UNPACKED_MIB * 2 ** 20 && (await archiveKind(entry)) === "zip";
    named.push(isZipped ? { ...entry, path: path.with(-1, `${nameOf(entry)}.zip`) } : entry);
  }
  return named;
}

/** The class, if the only "student" is really a platform's download. */
async function insideLoneZip({ students }: Roll, lab: Lab): Promise<Roll | undefined> {
  const [student] = students;
  const [zip, another] = student?.entries.filter((entry) => isZip(nameOf(entry))) ?? [];
  if (students.length > 1 || student?.platform !== undefined || !zip || another) return undefined;
  if (zip.size > MOST_UNPACKED_MIB * 2 ** 20) return undefined;
  try {
    const roll = await rollOf(
      (await openZip(await zip.read(), MOST_ENTRIES)).entries,
      lab,
      () => false,
    );
    return roll.students.some(({ platform }) => platform !== undefined) ? roll : undefined;
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

/** A hand-in that is past its own limit is never unpacked, so it costs the class nothing. */
function bytesToUnpack({ students }: Roll): number {
  return students
    .map(({ entries }) => entries.reduce((sum, { size }) => sum + size, 0))
    .filter((size) => size <= MOST_UNPACKED_MIB * 2 ** 20)
    .reduce((sum, size) => sum + size, 0);
}
