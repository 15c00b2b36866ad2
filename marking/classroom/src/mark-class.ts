import { availableParallelism } from "node:os";
import { InputError, MachineError } from "@tapete/judge/model";
import { adjusted, type Adjustment } from "@tapete/judge/score";
import { feedbackPage, revealed, sayIn } from "@tapete/judge/words";
import { parseFile } from "@tapete/runner/disk";
import { weighted, type OpenLab } from "@tapete/runner/labs";
import pLimit from "p-limit";
import { readAdjustments, writeBlankAdjustments } from "./marks/adjustments-file.js";
import type { PartColumns } from "./marks/adjustments.js";
import { partColumns } from "./marks/columns.js";
import { marksCsv, rowOf } from "./marks/row.js";
import { markWork, workDigest } from "./marks/work.js";
import { ourPart } from "./moodle/comment.js";
import { feedbackZip, takesFeedback } from "./moodle/feedback-zip.js";
import { graded } from "./moodle/grades.js";
import { isAnotherAssignment, scoreText } from "./output/last-run.js";
import { OutputFolder } from "./output/output-folder.js";
import { folderNames, refuseOverwriting } from "./output/output-place.js";
import { styleSheet } from "./output/style-sheet.js";
import { parseWorksheet, type Worksheet } from "./platforms/worksheet.js";
import { enrolled, type Enrolled } from "./students/enrolment.js";
import { withClass } from "./students/open-class.js";
import { directoryOf } from "./students/people.js";
import type { Roll } from "./students/students.js";
import { exercisesOf } from "./summary/exercises.js";
import { indexPage } from "./summary/index-page.js";
import type { ClassOptions, FinishedRun, MarkedStudent } from "./summary/marked-class.js";

/** Runs `work`, which reports how many of `total` students it has marked. */
export type Progress = <T>(
  total: number,
  work: (report: (done: number) => void) => Promise<T>,
) => Promise<T>;

/** What is the same for every student. */
interface Course {
  readonly lab: OpenLab;
  /** The parts that the adjustments may name, even one that the weights leave out. */
  readonly parts: PartColumns;
  readonly worksheet: Worksheet | undefined;
}

/** Marks every student, and writes the output folder. All that can be refused is refused first. */
export async function markClass(
  lab: OpenLab,
  paths: readonly string[],
  options: ClassOptions,
  progress: Progress,
): Promise<FinishedRun> {
  const { output, weights, worksheet: worksheetPath, adjust } = options;
  const worksheet =
    worksheetPath === undefined ? undefined : parseFile(worksheetPath, parseWorksheet);
  const files = [worksheetPath, adjust].filter((path) => path !== undefined);
  refuseOverwriting(output, paths, files);

  const course = { lab: weighted(lab, weights), parts: partColumns(lab), worksheet };
  return withClass(lab, paths, { output, worksheet }, (roll) =>
    markRoll(course, roll, options, progress),
  );
}

async function markRoll(
  course: Course,
  roll: Roll,
  { output: folder, adjust }: ClassOptions,
  progress: Progress,
): Promise<FinishedRun> {
  const { lab, parts, worksheet } = course;
  const students = enrolled(roll.students, worksheet);
  const folders = folderNames(students.map((student) => student.folder));
  const pages = folders.map((name) => `feedback/${name}/feedback.html`);
  const hasZip = students.some(takesFeedback);
  const extras = [...(hasZip ? ["feedback.zip"] : []), ...(worksheet ? ["worksheet.csv"] : [])];
  const output = await OutputFolder.open(folder, ["marks.csv", "index.html", ...extras, ...pages]);

  // More than the cores, since a student's process often waits for this one, above all on Windows.
  const limit = pLimit(availableParallelism() + 2);
  const underWay = new Set<string>();
  try {
    const { earlier } = output;
    const digests = (): Promise<string[]> => limit.map(students, (each) => workDigest(each, lab));
    if (await isAnotherAssignment(earlier, lab, digests))
      throw new InputError(
        `Cannot write in ${folder}: it holds the marks of another assignment, since both the lab and most of the work differ. Give this one its own --output${adjust === undefined ? "" : " and --adjust"}`,
      );
    const directory = directoryOf(students, worksheet);
    const decided =
      adjust === undefined ? undefined : readAdjustments(adjust, directory, parts, earlier);
    let done = 0;
    const rows = await progress(students.length, (report) =>
      limit.map(students, async (student, index) => {
        underWay.add(student.fullName);
        const seat = { page: pages[index]!, index, count: students.length };
        const row = await markStudent(course, student, decided?.get(student), output, seat);
        underWay.delete(student.fullName);
        report(++done);
        return row;
      }),
    );

    const time = new Date();
    const grades = worksheet && graded(worksheet, rows, time);
    const adjustments = decided && adjust;
    const { strays } = roll;
    const listed = rows.map(({ key, fullName: name, work, score, status }) => ({
      ...{ key, name, work },
      score: scoreText(score?.toFixed(2) ?? "", status),
    }));
    const marked = { lab, rows, listed, strays, grades, earlier, adjustments };
    output.write("marks.csv", marksCsv(lab, rows));
    output.write("index.html", indexPage(marked));
    if (grades) output.write("worksheet.csv", grades.csv);
    if (hasZip) {
      const sent = rows.filter(takesFeedback);
      const files = sent.map(({ folder, page }) => ({ folder, file: output.staged(page) }));
      output.write("feedback.zip", await feedbackZip(files));
    }
    const kept = output.commit({ students: listed, lab: lab.digest, adjustments }, time);
    if (adjust !== undefined && !decided) writeBlankAdjustments(adjust, rows, parts);
    return { ...marked, kept };
  } catch (error) {
    // One of them may be why the machine failed, as when their work fills the disk.
    if (error instanceof MachineError && underWay.size > 0)
      error.message += ` (while marking ${[...underWay].join("; ")})`;
    throw error;
  } finally {
    limit.clearQueue();
    output.close();
  }
}

async function markStudent(
  { lab, worksheet }: Course,
  student: Enrolled,
  adjustment: Adjustment | undefined,
  output: OutputFolder,
  { page, index, count }: { page: string; index: number; count: number },
): Promise<MarkedStudent> {
  const { fullName, participants } = student;
  const work = await markWork(student, lab);
  const mark = adjusted(work.mark, lab.byHand, adjustment);
  const letterhead = { name: fullName, title: lab.title, maximum: participants[0]?.maximum };
  output.write(page, feedbackPage(letterhead, mark, sayIn(lab.lang), styleSheet()));
  const whole = revealed(mark);
  return {
    ...rowOf(student, page, whole, work),
    comment: worksheet ? ourPart(mark, sayIn(lab.lang ?? worksheet.lang)) : "",
    exercises: exercisesOf(whole, index, count),
  };
}
