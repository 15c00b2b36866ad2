import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../errors.js";
import { isZipFile } from "../hand-in/archives.js";
import { isZip, nameOf, UnreadableError } from "../hand-in/entry.js";
import { MOST_UNPACKED_MIB } from "../hand-in/hand-in.js";
import { openPath } from "../hand-in/open.js";
import { openZip } from "../hand-in/zip.js";
import type { Lab } from "../lab/lab.js";
import { inEnglish } from "../report/en/english.js";
import { rollOf, type Roll } from "./students.js";

const MOST_STUDENTS = 5000;
const MOST_ENTRIES = 500_000;
const MOST_UNPACKED_GIB = 20;

/** Lends `work` the students of a folder or a zip, whose files can be read until it ends. */
export async function withClass<T>(
  lab: Lab,
  path: string,
  output: string,
  work: (roll: Roll) => Promise<T>,
): Promise<T> {
  const refusal = (reason: string): InputError =>
    new InputError(`Cannot mark ${path}: it ${reason}`);
  const listing = await openPath(path, MOST_ENTRIES, resolve(output)).catch((error: unknown) => {
    throw error instanceof UnreadableError ? refusal(inEnglish(error.why)) : error;
  });
  try {
    if (statSync(path).isFile() && !isZipFile(path)) throw refusal("is neither a folder nor a zip");
    const outer = rollOf(listing.entries, lab);
    const roll = (await insideLoneZip(outer, lab)) ?? outer;
    const { length } = roll.students;
    if (length === 0)
      throw refusal(
        `holds no folder, zip or file of a student's. For one student's work, use tapete lab check ${lab.name}`,
      );
    if (length > MOST_STUDENTS) throw refusal(`holds over ${MOST_STUDENTS} students`);
    if (bytesToUnpack(roll) > MOST_UNPACKED_GIB * 2 ** 30)
      throw refusal(`is over the limit of ${MOST_UNPACKED_GIB} GiB, unpacked`);
    return await work(roll);
  } finally {
    listing.close();
  }
}

/** The class, if the only "student" is really Moodle's download. */
async function insideLoneZip({ students }: Roll, lab: Lab): Promise<Roll | undefined> {
  const [student] = students;
  const [zip, another] = student?.entries.filter((entry) => isZip(nameOf(entry))) ?? [];
  if (students.length > 1 || student?.id !== undefined || !zip || another) return undefined;
  if (zip.size > MOST_UNPACKED_MIB * 2 ** 20) return undefined;
  try {
    const roll = rollOf((await openZip(await zip.read(), MOST_ENTRIES)).entries, lab);
    return roll.students.some(({ id }) => id !== undefined) ? roll : undefined;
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
