// Reads a lab's folder, and refuses whatever would otherwise be left out in silence. It runs nothing.
import { distance } from "fastest-levenshtein";
import { Source } from "../model/source.js";
import { LabError, refuseIf } from "./error.js";
import type { Language } from "./language.js";
import { parseSettings, SETTINGS_FILE, type Settings } from "./settings.js";
import { copiesAmong, straySettings } from "./strays.js";
import { namesAPart, testFilesOf, type TestFiles } from "./test-files.js";
import { helpersIn } from "./test-helpers.js";

/** The record that every handout has. */
export const PRINTING_FILE = "printing.json";
/** pytest reads it by itself, so it is a given file. */
const CONFTEST = "conftest.py";
const FOLDERS = [
  "tests",
  "solution",
  "hidden",
  "given",
  "starter",
  "stand-ins",
  "mistakes",
] as const;
/** In the handout of a lab whose examples are in its solution. */
export const DOCSTRINGS_FILE = "docstrings.json";

/** A lab's files, wherever they are kept. Only those that a lab can have are asked for. */
export interface LabFiles {
  readonly name: string;
  /** The names of the files and folders at its top. */
  readonly entries: readonly string[];
  /** One of those files, or every file under one of those folders. Each path starts with `entry`. */
  read(entry: string): Source[];
}

/** Each file's path starts with its folder in the lab. */
export interface LabFolder extends TestFiles {
  readonly name: string;
  readonly language: Language;
  readonly settings: Settings;
  /** The files to hand in. In Python, they may be in folders. */
  readonly files: readonly string[];
  /** What is at its top, and in the folders of its solution and its tests. */
  readonly paths: readonly string[];
  /** All of tests/, which is handed out. */
  readonly shown: readonly Source[];
  readonly solution: readonly Source[];
  readonly given: readonly Source[];
  readonly starter: readonly Source[];
  readonly standIns: readonly Source[];
  readonly mistakes: readonly Source[];
  /** In a handout, what was learnt from the solution. Any other lab has none. */
  readonly records: readonly Source[];
  /** Sentences for the lecturer, each about a file that may not be meant as it is read. */
  readonly doubts: readonly string[];
}

export function readLabFolder(lab: LabFiles, languages: readonly Language[]): LabFolder {
  const read = (wanted: string): Source[] => {
    const entry = entryFor(wanted, lab.entries);
    return entry === undefined ? [] : lab.read(entry);
  };
  const [
    inTests = [],
    inSolution = [],
    inHidden = [],
    inGiven = [],
    starter = [],
    standIns = [],
    mistakes = [],
  ] = FOLDERS.map(read);
  const [settingsFile] = read(SETTINGS_FILE);
  const settings = parseSettings(settingsFile);
  const copies = copiesAmong([...inTests, ...inHidden]);
  const helpers = helpersIn(inTests, inHidden);
  const isTest = (file: Source): boolean =>
    !isBlankInit(file) &&
    file.name !== CONFTEST &&
    !helpers.files.includes(file) &&
    (!copies.has(file) || namesAPart(file));
  const [tests, hidden] = [inTests.filter(isTest), inHidden.filter(isTest)];
  const given = [...inGiven, ...helpers.given, ...inTests.filter(({ name }) => name === CONFTEST)];
  const solution = inSolution
    .filter(
      (file) =>
        languageOf(file.name, languages) && !(isBlankInit(file) && innerPath(file).includes("/")),
    )
    .map(withPlainName);
  const records =
    solution.length === 0 && read(PRINTING_FILE).length > 0
      ? lab.entries.filter((name) => /\.json$/i.test(name)).flatMap((name) => lab.read(name))
      : [];
  const hasDocstrings = solution.some(
    ({ name, text }) => name.endsWith(".py") && text.includes(">>>"),
  );
  if (tests.length + hidden.length + records.length === 0 && !settings.containers && !hasDocstrings)
    throw noTest();

  const files = filesToHandIn(solution, settings, languages);
  const language = languageOf(files[0]!, languages)!;
  for (const file of solution) {
    refuseIf(
      languageOf(file.name, languages) !== language,
      file,
      `it is not ${language.name}, as ${files[0]} is`,
    );
    const twin = solution.find(({ name }) => name === file.name)!;
    refuseIf(
      twin !== file,
      file,
      `it has the name of ${twin.path}. Rename one, or move it to given/`,
    );
  }
  for (const file of inHidden)
    refuseIf(file.name === CONFTEST, file, "it would not be read. Move it to given/");
  const isNamed = ({ name }: Source): boolean =>
    [...solution, ...tests].some(({ text }) => text.includes(name));
  for (const file of inSolution.filter(({ name }) => !languageOf(name, languages)))
    refuseIf(
      isNamed(file) && !given.some(({ name }) => name === file.name),
      file,
      "work would run without it. Move it to given/",
    );
  for (const file of given)
    refuseIf(
      files.includes(file.name) || files.includes(innerPath(file)),
      file,
      "it is to be handed in too. Keep it in one folder of the two",
    );
  for (const file of standIns)
    refuseIf(!files.includes(innerPath(file)), file, "no file of the solution has its name");

  return {
    name: lab.name,
    ...{ language, settings, files, solution, given, starter, standIns, mistakes, records },
    ...testFilesOf(tests, hidden, files.map(partNamedBy)),
    paths: [...lab.entries, ...[...inSolution, ...inTests, ...inHidden].map(({ path }) => path)],
    shown: tests,
    doubts: [...straySettings(lab.entries, settingsFile?.path), ...copies.values()],
  };
}

export function noTest(): LabError {
  return new LabError(
    { path: "tests/" },
    undefined,
    "there is no test. Put there a doctest file as PART.txt, unit tests as test_PART.py, or a program's cases as NAME.in and NAME.out",
  );
}

/** A file to hand in, less its folders and its extension. */
export function partNamedBy(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, "");
}

export function fileOfPart(part: string, { files }: LabFolder): string | undefined {
  return files.find((path) => partNamedBy(path).toLowerCase() === part.toLowerCase());
}

/** It only makes its folder a package. */
function isBlankInit({ name, text }: Source): boolean {
  return name === "__init__.py" && text.replace(/#.*/g, "").trim() === "";
}

/** A path within one of the lab's folders, less that folder. */
export function innerPath({ path }: Source): string {
  return path.slice(path.indexOf("/") + 1);
}

/** Letter case makes no difference. A misspelt hidden/ or lab.yaml would change every mark. */
function entryFor(wanted: string, present: readonly string[]): string | undefined {
  const entry =
    present.find((name) => name === wanted) ??
    present.find((name) => name.toLowerCase() === wanted);
  const misspelt = present.find(
    (name) => distance(name.toLowerCase(), wanted) === 1 || name === `${wanted}.txt`,
  );
  if (entry === undefined && misspelt !== undefined)
    throw new LabError(
      { path: misspelt },
      undefined,
      `a lab has no such thing. Rename it to ${wanted}, or move it away`,
    );
  return entry;
}

function languageOf(fileName: string, languages: readonly Language[]): Language | undefined {
  return languages.find((language) => language.isSource(fileName));
}

/** Notepad adds .txt, and an old disk has capitals. */
function withPlainName({ path, text, bytes }: Source): Source {
  return new Source(
    path.replace(/\.txt$/i, "").replace(/\.\w+$/, (end) => end.toLowerCase()),
    text,
    bytes,
  );
}

function filesToHandIn(
  solution: readonly Source[],
  settings: Settings,
  languages: readonly Language[],
): string[] {
  const { files } = settings;
  if (solution.length > 0 && files.length > 0)
    throw settings.refusal(
      ["files"],
      "files is only for a lab with no solution/, whose files give the names",
    );
  if (solution.length > 0) return solution.map(innerPath);

  const known = languages.map(({ name }) => name).join(", ");
  if (files.length === 0)
    throw new LabError(
      { path: "solution/" },
      undefined,
      `there is no solution. Put your files there (${known})`,
    );
  const odd = files.findIndex(
    (name) =>
      /\\|(^|\/)[./]/.test(name) ||
      !languageOf(name, languages) ||
      languageOf(name, languages) !== languageOf(files[0]!, languages),
  );
  if (odd !== -1)
    throw settings.refusal(
      ["files", odd],
      `give the names of source files, all in one language (${known})`,
    );
  return files;
}
