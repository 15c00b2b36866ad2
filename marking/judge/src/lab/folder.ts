// Reads a lab's folder, and refuses whatever would otherwise be left out in silence. It runs nothing.
import { distance } from "fastest-levenshtein";
import { Source } from "../model/source.js";
import { LabError } from "./error.js";
import type { Language } from "./language.js";
import { parseSettings, SETTINGS_FILE, type Settings } from "./settings.js";
import { copiesAmong, straySettings } from "./strays.js";

/** The record that every handout has. */
export const PRINTING_FILE = "printing.json";
const FOLDERS = [
  "tests",
  "solution",
  "hidden",
  "given",
  "starter",
  "stand-ins",
  "mistakes",
] as const;
const PART = /^[\p{L}\p{N}_][\p{L}\p{N}_ -]*$/u;

/** A file of examples, or of varied cases. */
export interface TestFile {
  readonly part: string;
  readonly file: Source;
  readonly isHidden: boolean;
}

/** A lab's files, wherever they are kept. Only those that a lab can have are asked for. */
export interface LabFiles {
  readonly name: string;
  /** The names of the files and folders at its top. */
  readonly entries: readonly string[];
  /** One of those files, or every file under one of those folders. Each path starts with `entry`. */
  read(entry: string): Source[];
}

/** Each file's path starts with its folder in the lab. */
export interface LabFolder {
  readonly name: string;
  readonly language: Language;
  readonly settings: Settings;
  /** The names of the files to hand in. */
  readonly files: readonly string[];
  readonly tests: readonly TestFile[];
  readonly hidden: readonly TestFile[];
  readonly varied: readonly TestFile[];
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
    given = [],
    starter = [],
    standIns = [],
    mistakes = [],
  ] = FOLDERS.map(read);
  const [settingsFile] = read(SETTINGS_FILE);
  const settings = parseSettings(settingsFile);
  const copies = copiesAmong([...inTests, ...inHidden]);
  // A copy that can name a part is one.
  const isRead = (file: Source): boolean =>
    !copies.has(file) || PART.test(file.name.replace(/(\.txt|\.py)+$/i, ""));
  const [tests, hidden] = [inTests.filter(isRead), inHidden.filter(isRead)];
  if (tests.length === 0 && !settings.containers)
    throw new LabError(
      { path: "tests/" },
      undefined,
      "there is no test. Put a doctest file there, as PART.txt",
    );

  const solution = inSolution.filter((file) => languageOf(file.name, languages)).map(withPlainName);
  const files = filesToHandIn(solution, settings, languages);
  const language = languageOf(files[0]!, languages)!;
  for (const file of solution)
    refuseIf(
      languageOf(file.name, languages) !== language,
      file,
      `it is not ${language.name}, as ${files[0]} is`,
    );
  for (const file of [...solution, ...standIns, ...tests, ...hidden])
    refuseIf(
      file.path.split("/").length > 2,
      file,
      "it is in a subfolder. Move it up, or to given/",
    );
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
      files.includes(file.name),
      file,
      "it is to be handed in too. Keep it in one folder of the two",
    );
  for (const file of standIns)
    refuseIf(!files.includes(file.name), file, "no file of the solution has its name");

  const isVaried = ({ name }: Source): boolean => /\.py$/i.test(name);
  const shown = testFiles(tests, false, []);
  return {
    name: lab.name,
    ...{ language, settings, files, solution, given, starter, standIns, mistakes },
    tests: shown,
    hidden: testFiles(
      hidden.filter((file) => !isVaried(file)),
      true,
      shown,
    ),
    varied: testFiles(hidden.filter(isVaried), true, shown),
    records:
      solution.length === 0 && read(PRINTING_FILE).length > 0
        ? lab.entries.filter((name) => /\.json$/i.test(name)).flatMap((name) => lab.read(name))
        : [],
    doubts: [...straySettings(lab.entries, settingsFile?.path), ...copies.values()],
  };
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
  if (solution.length > 0) return solution.map(({ name }) => name);

  const known = languages.map(({ name }) => name).join(", ");
  if (files.length === 0)
    throw new LabError(
      { path: "solution/" },
      undefined,
      `there is no solution. Put your files there (${known})`,
    );
  const odd = files.findIndex(
    (name) =>
      /[\\/]/.test(name) ||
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

/** A part that is among `known` but for its letter case is that part. */
function testFiles(
  files: readonly Source[],
  isHidden: boolean,
  known: readonly TestFile[],
): TestFile[] {
  const found: TestFile[] = [];
  for (const file of files) {
    const name = (
      isHidden ? /^(?:tests?-)?(.+?)(?:\.txt)*\.(?:txt|py)$/i : /^(?:tests?-)?(.+?)(?:\.txt)+$/i
    ).exec(file.name)?.[1];
    refuseIf(
      name === undefined,
      file,
      "examples go in PART.txt. Rename it or, if it is data, move it to given/",
    );
    refuseIf(
      !PART.test(name!),
      file,
      "a part's name holds only letters, digits, spaces, _ and -. Rename it",
    );
    const isSamePart = ({ part }: TestFile): boolean => part.toLowerCase() === name!.toLowerCase();
    const twin = found.find(isSamePart);
    refuseIf(twin !== undefined, file, `it names the same part as ${twin?.file.path}`);
    found.push({ part: known.find(isSamePart)?.part ?? name!, file, isHidden });
  }
  return found;
}

function refuseIf(isWrong: boolean, file: Source, problem: string): void {
  if (isWrong) throw new LabError(file, undefined, problem);
}
