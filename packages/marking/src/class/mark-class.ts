import { availableParallelism } from "node:os";
import { buffer } from "node:stream/consumers";
import pLimit from "p-limit";
import yazl from "yazl";
import { checkEntries } from "../lab/check.js";
import type { Check, Lab } from "../lab/lab.js";
import { inEnglish } from "../report/en/english.js";
import { feedbackPage } from "../report/pages/feedback-page.js";
import { indexPage } from "../report/pages/index-page.js";
import { graded, type Graded } from "./grades.js";
import { withClass } from "./open-class.js";
import { folderNames, OutputFolder, refuseOverwriting } from "./output-folder.js";
import { marksCsv, rowOf, type Row } from "./row.js";
import { parseFile } from "./small-file.js";
import type { Roll, Student } from "./students.js";
import { reweighted } from "../score/weights.js";
import { parseWorksheet, type Worksheet } from "./worksheet.js";

export interface ClassOptions {
  readonly output: string;
  readonly worksheet?: string;
  readonly weights?: string;
}

export interface MarkedClass {
  readonly lab: string;
  readonly checks: readonly Check[];
  readonly rows: readonly Row[];
  readonly strays: readonly string[];
  readonly sides: Omit<Graded, "csv"> | undefined;
}

/** Runs `work`, which reports how many of `total` students it has marked. */
export type Progress = <T>(
  total: number,
  work: (report: (done: number) => void) => Promise<T>,
) => Promise<T>;

/** Marks every student, and writes the output folder. All that can be refused is refused first. */
export async function markClass(
  lab: Lab,
  path: string,
  options: ClassOptions,
  progress: Progress,
): Promise<MarkedClass> {
  const { weights, worksheet: worksheetPath } = options;
  const checks =
    weights === undefined ? lab.checks : parseFile(weights, (json) => reweighted(lab.checks, json));
  const worksheet =
    worksheetPath === undefined ? undefined : parseFile(worksheetPath, parseWorksheet);
  refuseOverwriting(options.output, path, worksheetPath);
  lab.prepare();

  return withClass(lab, path, options.output, (roll) =>
    markRoll({ lab, checks, worksheet }, roll, options.output, progress),
  );
}

async function markRoll(
  {
    lab,
    checks,
    worksheet,
  }: { lab: Lab; checks: readonly Check[]; worksheet: Worksheet | undefined },
  { students, strays }: Roll,
  folder: string,
  progress: Progress,
): Promise<MarkedClass> {
  const folders = folderNames(students.map((student) => student.folder));
  const pages = folders.map((name) => `feedback/${name}/feedback.html`);
  const isMoodle = students.some(({ id }) => id !== undefined);
  const extras = [...(isMoodle ? ["feedback.zip"] : []), ...(worksheet ? ["worksheet.csv"] : [])];
  const output = new OutputFolder(folder, ["marks.csv", "index.html", ...extras, ...pages]);

  // One more than the cores, since this process works between a student's.
  const limit = pLimit(availableParallelism() + 1);
  try {
    let done = 0;
    const rows = await progress(students.length, (report) =>
      limit.map(students, async (student, index) => {
        const mark = await checkEntries(lab, checks, student.entries, student.unopened);
        output.write(pages[index]!, feedbackPage(student.name, mark, inEnglish));
        report(++done);
        return rowOf(student, folders[index]!, mark, inEnglish);
      }),
    );

    const grades = worksheet && graded(worksheet, rows);
    const marked = { lab: lab.name, checks, rows, strays, sides: grades };
    output.write(
      "marks.csv",
      marksCsv(
        checks.map(({ id }) => id),
        rows,
      ),
    );
    output.write("index.html", indexPage(marked, inEnglish));
    if (grades) output.write("worksheet.csv", grades.csv);
    if (isMoodle)
      output.write(
        "feedback.zip",
        await feedbackZip(
          students,
          pages.map((page) => output.staged(page)),
        ),
      );
    output.commit();
    return marked;
  } finally {
    limit.clearQueue();
    output.close();
  }
}

/** Moodle finds the participant by the number in the folder's name. */
function feedbackZip(students: readonly Student[], pages: readonly string[]): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  students.forEach(({ id, folder }, index) => {
    // A colon would make yazl take the name for a drive's.
    if (id !== undefined)
      zip.addFile(pages[index]!, `${folder.replace(/[:\\]/g, " ")}/feedback.html`);
  });
  zip.end();
  return buffer(zip.outputStream);
}
