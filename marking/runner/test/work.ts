import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { verifyLines } from "@tapete/judge/lab";
import { inEnglish, markLines } from "@tapete/judge/words";
import { inject } from "vitest";
import { checkPath } from "../src/labs/check.js";
import { openLab, verifyLab } from "../src/labs/open.js";
import { writeStarter } from "../src/labs/starter.js";
import { NO_SANDBOX } from "../src/process/sandbox.js";
import { solution } from "./solution.js";

export { edited, solution } from "./solution.js";

/** A new folder that holds `files`, by their paths. One that is `undefined` is left out. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(inject("temporary"), "work-"));
  for (const [path, contents] of Object.entries(files)) {
    if (contents === undefined) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Every file under a folder, by its path. */
export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((each) => each.isFile())
    .map((each) => join(each.parentPath, each.name));
  return Object.fromEntries(
    paths.sort().map((path) => [path.slice(folder.length + 1), readFileSync(path, "utf8")]),
  );
}

const labs = new Map();

/** A lab runs its solution as it opens, so each is opened once. */
export function opened(lab) {
  if (!labs.has(lab)) labs.set(lab, openLab(lab, NO_SANDBOX));
  return labs.get(lab);
}

/** The files of a handout that a student sees. */
export async function starter(lab) {
  const folder = await handoutOf(lab);
  return Object.fromEntries(Object.entries(filesIn(folder)).filter(([path]) => path[0] !== "."));
}

const marks = new Map();

/**
 * Marks some files. `failed` and `review` are ids, and `text` is what the student sees.
 * Tests that look at different sides of one hand-in share its mark.
 */
export function marked(lab, files = solution(lab)) {
  const key = createHash("sha256")
    .update(JSON.stringify([lab, files]))
    .digest("hex");
  if (!marks.has(key)) marks.set(key, markOf(lab, files));
  return marks.get(key);
}

async function markOf(lab, files) {
  const mark = await checkPath(await opened(lab), folderOf(files));
  const ids = (wanted) =>
    mark.results.filter(({ status }) => status === wanted).map(({ id }) => id);
  const text = markLines(mark, inEnglish)
    .map((line) => line.text)
    .join("\n");
  return { ...mark, failed: ids("failed"), review: ids("review"), text };
}

export const FULL_MARKS = { score: 10, failed: [], review: [] };

/** The parts, or with `depth` 2 the containers, that some ids belong to. */
export function partsOf(ids, depth = 1) {
  return [...new Set(ids.map((id) => id.split(".").slice(0, depth).join(".")))];
}

/** The lines of `lab verify`, as one text. */
export async function report(lab) {
  return verifyLines(await verifyLab(lab, NO_SANDBOX))
    .map(({ text }) => text)
    .join("\n");
}

/** The folder of a lab's handout. */
export async function handoutOf(lab, lang) {
  const folder = folderOf();
  await writeStarter(lab, NO_SANDBOX, folder, lang);
  return folder;
}

/** All that Python prints when it is given a file of a folder to run. */
export async function onF5(cwd, file) {
  const { stdout, stderr } = await promisify(execFile)("python3", ["-B", file], { cwd });
  return stdout + stderr;
}
