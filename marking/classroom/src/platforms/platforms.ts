// How Moodle, Canvas and Blackboard name the files of a download.
import type { Entry } from "@tapete/runner/hand-in";

/** What a name in a download says. */
export interface Label {
  readonly platform: "moodle" | "canvas" | "blackboard";
  /** The same for all of one student's files, in any download of the assignment. */
  readonly key: string;
  readonly name: string;
  readonly id: string | undefined;
  /** What the student's folder is called, or would be. */
  readonly folder: string;
  /** `text` was typed into the platform, and a `receipt` may quote such a text. */
  readonly holds: "work" | "text" | "receipt" | "nothing";
  /** The student's own name for the file. It is empty for a folder of their files. */
  readonly file: string;
  /** Later attempts sort after earlier ones. */
  readonly attempt?: string;
  readonly isLate?: boolean;
}

export type LabelReader = (name: string) => Label | undefined;

/** The name, the id, the plugin and, in the flat layout, the file. The default group has no id. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$/s;
/** What Moodle calls everybody, under anonymous marking. */
const ANONYMOUS = /^Participante?$/;
/** An anonymous download has no name, and a code for the user's id. */
const CANVAS =
  /^(?:(?=(?:LATE_)?anon_)|(?<name>[^\s.]+?)_)(?<late>LATE_)?(?<id>\d+|anon_[A-Za-z\d]{5})_(?:(?<fileId>\d+)_(?<file>.+)|(?:text|link)\.html)$/s;
/** The task and the user, the time and, but for a receipt, the file. */
const BLACKBOARD = /^(.+_.+?)_(?:attempt|intento)_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/s;

const EMPTY_TEXT = /<body>(?:\s|&nbsp;|<\/?(?:p|br)\b[^>]*>)*<\/body>/;
const QUOTED_TEXT = /^Submission Field:\s+(?!There is no student submission text|Comments:)\S/m;
const LARGEST_EMPTY_TEXT = 2 ** 16;

export function moodleLabel(label: string): Label | undefined {
  const [, name, id, plugin, file = ""] = MOODLE.exec(label) ?? [];
  if (name === undefined) return undefined;
  const owner = id === undefined ? name : `${name}_${id}`;
  return {
    platform: "moodle",
    key: owner,
    name: id !== undefined && ANONYMOUS.test(name) ? `${name} ${id}` : name,
    id,
    // Every version of Moodle takes the final _ in a zip of feedback.
    folder: plugin === "file" && file === "" ? label : `${owner}_assignsubmission_file_`,
    holds: plugin === "file" ? "work" : plugin === "onlinetext" ? "text" : "nothing",
    file,
  };
}

/** Reads the names at the top of a Canvas or a Blackboard download, which have no folders. */
export function flatLabels(names: readonly string[]): LabelReader {
  const blackboard = blackboardLabels(names);
  return isCanvas(names) ? (name) => blackboard(name) ?? canvasLabel(name) : blackboard;
}

/** Anybody may call a file `lab_1_2_ana.py`, so the download as a whole must look like Canvas's. */
function isCanvas(names: readonly string[]): boolean {
  const found = names
    .filter((name) => name.includes("."))
    .map((name) => CANVAS.exec(name)?.groups)
    .filter((groups) => groups !== undefined);
  const owners = new Map(found.map(({ id, name }) => [id, name]));
  const fileIds = found.flatMap(({ fileId }) => fileId ?? []);
  return (
    2 * found.length >= names.length &&
    found.every(({ id, name }) => owners.get(id) === name) &&
    (fileIds.length < 2 || new Set(fileIds).size > 1)
  );
}

function canvasLabel(label: string): Label | undefined {
  const { name, late, id, file } = CANVAS.exec(label)?.groups ?? {};
  if (id === undefined) return undefined;
  const key = name === undefined ? id : `${name}_${id}`;
  return {
    platform: "canvas",
    key,
    name: name ?? id,
    id,
    folder: key,
    holds: file === undefined ? "text" : "work",
    // Canvas numbers a file whose name the student has used before.
    file: (file ?? label).replace(/(?<=.)(?:-\d{1,2})+(?=\.[^.]+$)/, ""),
    isLate: late !== undefined,
  };
}

/** Both a task's name and a user's may hold `_`, so the task is what all the names begin with. */
function blackboardLabels(names: readonly string[]): LabelReader {
  const owners = names.flatMap((name) => BLACKBOARD.exec(name)?.[1] ?? []);
  const [first = ""] = owners;
  const starts = [...first.matchAll(/_(?=.)/g)].map(({ index }) => first.slice(0, index + 1));
  const task = starts.findLast((start) => owners.every((owner) => owner.startsWith(start))) ?? "";
  return (label) => {
    const [, key, attempt = "", file] = BLACKBOARD.exec(label) ?? [];
    if (key === undefined) return undefined;
    const name = key.slice(task.length);
    return {
      platform: "blackboard",
      key,
      name,
      id: undefined,
      folder: name,
      holds: file === undefined ? "receipt" : "work",
      file: file ?? label,
      attempt,
    };
  };
}

/** Moodle writes a page for a text that was left empty, and Blackboard a receipt for everybody. */
export async function holdsText(entry: Entry, holds: Label["holds"]): Promise<boolean> {
  if (entry.type === "folder" || (holds !== "text" && holds !== "receipt")) return false;
  if (entry.type === "link" || entry.size > LARGEST_EMPTY_TEXT) return true;
  const text = await entry.read().then(String, () => undefined);
  if (text === undefined) return true;
  return holds === "text" ? !EMPTY_TEXT.test(text) : QUOTED_TEXT.test(text);
}
