// How Moodle, Canvas and Blackboard name the files of a download.
import type { Entry } from "@tapete/runner/hand-in";
import { lookup } from "./lookup.js";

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
/** What follows a Canvas user's id, if it was misread as a file's. */
const AFTER_CANVAS_ID = /^(?:(?<fileId>\d{3,})_(?<file>.+)|(?:text|link)\.html)$/s;
/** The task and the user, "attempt" in any language, the time and, but for a receipt, the file. */
const BLACKBOARD = /^(.+?_.+?)_([^_\d]+)_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/s;

type CanvasName = Partial<Record<"name" | "late" | "id" | "fileId" | "file", string>>;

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
  const canvas = canvasNames(names);
  if (!isCanvas(names, canvas)) return blackboard;
  return (name) => blackboard(name) ?? canvasLabel(name, canvas.get(name));
}

/**
 * A group's name may end in a number, as in `lab_1_USERID_FILEID_file`, and a file's may start with
 * one. It is the group's if it is too short for an id, and all its files then have one user.
 */
function canvasNames(labels: readonly string[]): Map<string, CanvasName> {
  const read = labels.flatMap((label) => {
    const parts: CanvasName | undefined = CANVAS.exec(label)?.groups;
    return parts ? { ...parts, label, owner: `${parts.name}_${parts.id}` } : [];
  });
  const filesOf = lookup(read, ({ owner }) => [owner]);
  return new Map(
    read.map(({ label, owner, ...parts }) => {
      const { name, late, id = "", fileId, file = "" } = parts;
      const rest = AFTER_CANVAS_ID.exec(file)?.groups;
      const isOneUser = filesOf(owner).every((each) => each.fileId === fileId);
      const isGroup = name && !late && id.length <= 2 && rest && isOneUser;
      return [label, isGroup ? { ...rest, name: owner, id: fileId } : parts];
    }),
  );
}

/** Anybody may call a file `lab_1_2_ana.py`, so the download as a whole must look like Canvas's. */
function isCanvas(names: readonly string[], canvas: ReadonlyMap<string, CanvasName>): boolean {
  const found = names
    .filter((name) => name.includes("."))
    .flatMap((name) => canvas.get(name) ?? []);
  const owners = new Map(found.map(({ id, name }) => [id, name]));
  const fileIds = found.flatMap(({ fileId }) => fileId ?? []);
  return (
    2 * found.length >= names.length &&
    found.every(({ id, name }) => owners.get(id) === name) &&
    (fileIds.length < 2 || new Set(fileIds).size > 1)
  );
}

function canvasLabel(label: string, { name, late, id, file }: CanvasName = {}): Label | undefined {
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
  const shaped = names.map((name) => BLACKBOARD.exec(name)).filter((match) => match !== null);
  // An unknown word that most names do not share may be a surname, as in `lab_ana_roig_TIME_file`.
  const withWord = lookup(shaped, ([, , word = ""]) => [word]);
  const isAttempt = (word = ""): boolean =>
    ["attempt", "intento"].includes(word) || 2 * withWord(word).length > names.length;
  const owners = shaped.flatMap(([, owner = "", word]) => (isAttempt(word) ? owner : []));
  const [first = ""] = owners;
  const starts = [...first.matchAll(/_(?=.)/g)].map(({ index }) => first.slice(0, index + 1));
  const task = starts.findLast((start) => owners.every((owner) => owner.startsWith(start))) ?? "";
  return (label) => {
    const [, key, word, attempt = "", file] = BLACKBOARD.exec(label) ?? [];
    if (key === undefined || !isAttempt(word)) return undefined;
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
