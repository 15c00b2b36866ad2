// Lays a student's Python out in the driver's folder. The driver is told where each file came from,
// since some of their names cannot be names on a disk.
import { innerPath } from "../lab/folder.js";
import { pickFiles, stemOf, type Picked } from "../lab/pick.js";
import { isAsHandedOut } from "../lab/translation.js";
import type { Note } from "../model/outcome/note.js";
import { Source, type HandIn } from "../model/source.js";
import type { Files } from "./host.js";
import type { PythonLab } from "./lab.js";
import { moduleOf, type Setup } from "./protocol.js";
import { packagesIn } from "./source-text.js";

export interface Layout {
  readonly files: Files;
  readonly setup: Setup;
  readonly handIn: HandIn;
  /** Each of the lab's files, by its name. */
  readonly picked: ReadonlyMap<string, Picked>;
  /** The student's files, by their paths in the driver's folder. */
  readonly sources: ReadonlyMap<string, Source>;
}

const NOTEBOOK = /\.ipynb$/i;
const PLAIN_PATH = /^([\p{L}\p{N}_-]{1,40}\/){0,3}[\p{L}\p{N}_-]{1,40}\.py$/u;
/** Windows keeps the first of these for its devices, and pytest would read the others. */
const RESERVED = /(^|\/)(con|prn|aux|nul|com\d|lpt\d|conftest)[./]|^(__init__\.|tests\/)/i;

export function layOut(lab: PythonLab, handIn: HandIn, notes: Note[]): Layout {
  const { folder, packages, sitePaths } = lab;
  const picked = pickedIn(lab, handIn, notes);
  const own = [...picked].filter((entry): entry is [string, Source] => entry[1] instanceof Source);
  const helpers = nearestFirst(
    handIn.sources,
    own.map(([, source]) => source),
  );
  const ours = [
    ...picked.keys(),
    ...folder.given.map(innerPath),
    ...folder.units.map(({ file }) => file.name),
  ];
  const theirs = [...own, ...placed(helpers, own, ours)];
  const given = folder.given.map((source) => [innerPath(source), source] as const);
  const givenCode = given.map(([name]) => name).filter((name) => name.endsWith(".py"));
  const givenFiles = givenCode.map((path) => ({ path, parts: partsOf(path), isGiven: true }));
  // Of two files with one name, the student's comes before one that is deep in a given package.
  const files = [
    ...givenFiles.filter(({ parts }) => parts.length === 1),
    ...theirs.map(([name, { path }]) => ({ path: name, parts: partsOf(path), isGiven: false })),
    ...givenFiles.filter(({ parts }) => parts.length > 1),
  ];
  const names = [...picked.keys(), ...givenCode];
  const isThere = (name: string): boolean =>
    !picked.has(name) || picked.get(name) instanceof Source;
  const modules = Object.fromEntries(
    names.map((name) => [moduleOf(name), isThere(name) ? name : null]),
  );
  const folders = [
    ...files.flatMap(({ parts }) => parts.slice(0, -1)),
    ...theirs.flatMap(([, { text }]) => packagesIn(text, Object.keys(modules))),
  ].map((name) => name.toLowerCase());
  return {
    files: [
      ...given.map(([name, { bytes }]) => [name, bytes] as const),
      ...theirs.map(([name, { compilable }]) => [name, runnable(compilable)] as const),
    ],
    setup: {
      files,
      modules,
      folders,
      hung: [],
      ignoresAll: folder.shown.length === 0,
      hashSeed: 0,
      randomSeed: 0,
      isAlone: false,
      packages,
      sitePaths,
    },
    handIn,
    picked,
    sources: new Map(theirs),
  };
}

function pickedIn(
  { folder, wanted }: PythonLab,
  handIn: HandIn,
  notes: Note[],
): Map<string, Picked> {
  const notebooks = handIn.others.filter((path) => NOTEBOOK.test(path));
  const unopened = [
    ...handIn.unopened,
    ...notebooks.map(
      (path) => ({ kind: "unopenedFile", path, why: { kind: "notebook" } }) as const,
    ),
  ];
  // The statement may quote the code that it asks for.
  const texts = handIn.texts.filter(
    (text) => !folder.given.some((ours) => isAsHandedOut(text, ours, folder.settings)),
  );
  return pickFiles(wanted, { ...handIn, texts, unopened }, notes);
}

/** The other files. Of two with one name, Python would import the one beside the work. */
function nearestFirst(all: readonly Source[], work: readonly Source[]): Source[] {
  const distance = (source: Source): number =>
    work.some((each) => folderOf(each.path) === folderOf(source.path))
      ? 0
      : source.path.split("/").length;
  return all.filter((source) => !work.includes(source)).sort((a, b) => distance(a) - distance(b));
}

/**
 * A path for each helper. It lies where it did beside the work, so that a second process finds it,
 * unless that would clash with another on some system.
 */
function placed(
  helpers: readonly Source[],
  work: readonly (readonly [path: string, source: Source])[],
  ours: readonly string[],
): [path: string, source: Source][] {
  const keyOf = (path: string): string => `${path.toLowerCase().replace(/\.py$/, "")}/`;
  const taken = ours.map(keyOf);
  return helpers.map((helper, at) => {
    const [ownPath, beside] =
      work.find(([, { path }]) => helper.path.startsWith(folderOf(path))) ?? [];
    const inner = beside ? helper.path.slice(folderOf(beside.path).length) : "";
    const path = folderOf(ownPath ?? "") + inner;
    const key = keyOf(path);
    const clashes = taken.some((other) => other.startsWith(key) || key.startsWith(other));
    if (clashes || !PLAIN_PATH.test(inner) || RESERVED.test(inner))
      return [`.helper-${at}.py`, helper];
    taken.push(key);
    return [path, helper];
  });
}

/** A carriage return would be a part of the program that a `#!` line names. */
function runnable(bytes: Uint8Array): Uint8Array {
  const [HASH, BANG, RETURN, NEW_LINE] = new TextEncoder().encode("#!\r\n");
  const end = bytes.indexOf(NEW_LINE!) - 1;
  const hasReturn = bytes[0] === HASH && bytes[1] === BANG && bytes[end] === RETURN;
  return hasReturn ? bytes.filter((_, at) => at !== end) : bytes;
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

function partsOf(path: string): string[] {
  const names = path.split("/");
  const folders = names.slice(0, -1).map((name) => name.toLowerCase().replaceAll(".", "_"));
  return [...folders, stemOf(names.at(-1)!)];
}
