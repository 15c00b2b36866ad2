// Copies a student's Python to a scratch folder. The driver is told where each file came from, so
// that no name of theirs has to be a name on this disk.
import { join } from "node:path";
import { Source, type HandIn } from "../../hand-in/hand-in.js";
import { stemOf, type Picked } from "../../hand-in/pick.js";
import { writeFiles } from "../../process/scratch.js";
import { moduleOf, type Setup } from "./protocol.js";
import type { PythonLab } from "./runtime.js";
import { packagesIn } from "./source-text.js";

export interface Layout {
  readonly setup: Setup;
  readonly handIn: HandIn;
  /** Each of the lab's files, by its name. */
  readonly picked: ReadonlyMap<string, Picked>;
  /** The student's files, by their paths on the disk. */
  readonly sources: ReadonlyMap<string, Source>;
}

export function layOut(
  { folder, packages, sitePaths }: PythonLab,
  handIn: HandIn,
  picked: ReadonlyMap<string, Picked>,
  scratch: string,
): Layout {
  const own = [...picked].filter((entry): entry is [string, Source] => entry[1] instanceof Source);
  const helpers = nearestFirst(
    handIn.sources,
    own.map(([, source]) => source),
  );
  const theirs = [...own, ...helpers.map((source, at) => [`.helper-${at}.py`, source] as const)];
  const given = folder.given.map(
    (source) => [source.path.replace(/^[^/]*\//, ""), source] as const,
  );
  writeFiles(scratch, [
    ...given.map(([name, { bytes }]): [string, Buffer] => [name, bytes]),
    ...theirs.map(([name, { compilable }]): [string, Buffer] => [name, compilable]),
  ]);

  const givenCode = given.map(([name]) => name).filter((name) => name.endsWith(".py"));
  const files = [
    ...givenCode.map((name) => ({
      path: join(scratch, name),
      parts: partsOf(name),
      isGiven: true,
    })),
    ...theirs.map(([name, { path }]) => ({
      path: join(scratch, name),
      parts: partsOf(path),
      isGiven: false,
    })),
  ];
  const names = [...picked.keys(), ...givenCode.filter((name) => !name.includes("/"))];
  const isThere = (name: string): boolean =>
    !picked.has(name) || picked.get(name) instanceof Source;
  const modules = Object.fromEntries(
    names.map((name) => [moduleOf(name), isThere(name) ? join(scratch, name) : null]),
  );
  const folders = [
    ...files.flatMap(({ parts }) => parts.slice(0, -1)),
    ...theirs.flatMap(([, { text }]) => packagesIn(text, Object.keys(modules))),
  ].map((name) => name.toLowerCase());
  return {
    setup: { files, modules, folders, hung: [], packages, sitePaths },
    handIn,
    picked,
    sources: new Map(theirs.map(([name, source]) => [join(scratch, name), source])),
  };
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
