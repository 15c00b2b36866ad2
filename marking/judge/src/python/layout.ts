// Lays a student's Python out in the driver's folder. The driver is told where each file came from,
// so that no name of theirs has to be a name on a disk.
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

export function layOut(lab: PythonLab, handIn: HandIn, notes: Note[]): Layout {
  const { folder, packages, sitePaths } = lab;
  const picked = pickedIn(lab, handIn, notes);
  const own = [...picked].filter((entry): entry is [string, Source] => entry[1] instanceof Source);
  const helpers = nearestFirst(
    handIn.sources,
    own.map(([, source]) => source),
  );
  const theirs = [...own, ...helpers.map((source, at) => [`.helper-${at}.py`, source] as const)];
  const given = folder.given.map(
    (source) => [source.path.replace(/^[^/]*\//, ""), source] as const,
  );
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
      ...theirs.map(([name, { compilable }]) => [name, compilable] as const),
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
  const folderOf = ({ path, name }: Source): string => path.slice(0, -name.length);
  const distance = (source: Source): number =>
    work.some((each) => folderOf(each) === folderOf(source)) ? 0 : source.path.split("/").length;
  return all.filter((source) => !work.includes(source)).sort((a, b) => distance(a) - distance(b));
}

function partsOf(path: string): string[] {
  const names = path.split("/");
  const folders = names.slice(0, -1).map((name) => name.toLowerCase().replaceAll(".", "_"));
  return [...folders, stemOf(names.at(-1)!)];
}
