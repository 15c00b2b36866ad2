import { missingName } from "../model/near-miss.js";
import type { Note } from "../model/outcome/note.js";
import { review, unusable, type NotPassed } from "../model/outcome/outcome.js";
import { baseOf, Source, type HandIn } from "../model/source.js";
import type { LabFolder } from "./folder.js";

const EXAMPLES = /^\s*>>> /m;

/** A file that the statement asks for. */
export interface Wanted {
  readonly name: string;
  /** What gives it away under another name, such as `class Circle`. */
  readonly sign: RegExp;
  /** Whether a file is still the starter. */
  isBlank(source: Source): boolean;
  /** If it is the lab's one file and a program, the only names that it cannot have. */
  readonly anyNameBut?: readonly string[] | undefined;
}

/** For a file that is a program, which may define nothing to give it away. */
export function soleProgram({ files, given, shown }: LabFolder): Pick<Wanted, "anyNameBut"> {
  const others = [...given, ...shown].map(({ name }) => stemOf(name));
  return { anyNameBut: files.length === 1 ? others : undefined };
}

/** The file, or the outcome of every check that needs it. */
export type Picked = Source | NotPassed;

/** `Shapes (1).py.txt` is `shapes`: browsers, file managers and Notepad add such things. */
export function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/(\.(txt|pas|pp|pyw?|[cm]?[jt]s))+$/, "")
    .replace(/( ?\(\d+\)|( -)? (copy|copia|còpia)( \d+)?)+$/, "")
    .trim();
}

/** Finds each of a lab's files in a hand-in, by its name or else by what it holds. */
export function pickFiles(
  wanted: readonly Wanted[],
  handIn: HandIn,
  notes: Note[],
): Map<string, Picked> {
  const stems = new Set(wanted.map(({ name }) => stemOf(baseOf(name))));

  function pick(file: Wanted): Picked {
    const { name, sign, anyNameBut } = file;
    const named = handIn.sources.filter((source) => stemOf(source.name) === stemOf(name));
    const worked = named.filter((source) => !file.isBlank(source));
    if (worked.length > 0) return theOne(name, worked);

    // With only the starter under that name, or nothing, the work may be anywhere else.
    const written = handIn.sources.filter((each) => !file.isBlank(each));
    const signed = written.filter((each) => sign.test(each.text));
    const elsewhere =
      signed.length === 0 && anyNameBut
        ? written.filter((each) => !anyNameBut.includes(stemOf(each.name)))
        : signed;
    if (elsewhere.length === 0) return amongTexts(file) ?? named[0] ?? missing(name, handIn, stems);
    const shared = elsewhere.find(
      (source) =>
        stems.has(stemOf(source.name)) ||
        wanted.filter((each) => each.sign.test(source.text)).length > 1,
    );
    if (shared) return review({ kind: "sharedFile", name, path: shared.path });
    return taken(name, elsewhere);
  }

  /** `shapes.txt` and `shapes` are shapes.py. Under any other name, a text may only quote the code. */
  function amongTexts(file: Wanted): Picked | undefined {
    const holding = handIn.texts.filter((each) => file.sign.test(each.text) && !file.isBlank(each));
    const isNamed = ({ name }: Source): boolean => stemOf(name) === stemOf(file.name);
    if (holding.some(isNamed)) return taken(file.name, holding.filter(isNamed));
    const namesakes = handIn.texts.filter(
      (each) => isNamed(each) && !EXAMPLES.test(each.text) && !file.isBlank(each),
    );
    return mayBeIn(handIn, [...holding, ...namesakes]);
  }

  function taken(name: string, candidates: readonly Source[]): Picked {
    const found = theOne(name, candidates);
    if (found instanceof Source) notes.push({ kind: "takenFor", path: found.path, name });
    return found;
  }

  return new Map(wanted.map((file) => [file.name, pick({ ...file, name: baseOf(file.name) })]));
}

/** A zero must be certain, so it is review if the work may be in those texts, or in what is unopened. */
export function mayBeIn({ unopened }: HandIn, texts: readonly Source[]): NotPassed | undefined {
  const why = { kind: "notNamedAsCode" } as const;
  const obstacles = [
    ...unopened,
    ...texts.map(({ path }) => ({ kind: "unopenedFile", path, why }) as const),
  ];
  return obstacles.length > 0 ? review({ kind: "mayBeUnopened", obstacles }) : undefined;
}

/**
 * The files by the lower-case names under which they import one another: the lab's own, and any
 * other that there is just one of. No such name can lead out of a folder.
 */
export function byImportName(
  { sources }: HandIn,
  picked: Map<string, Picked>,
): Map<string, Source> {
  const named = new Map<string, Picked>();
  for (const stem of new Set(sources.map(({ name }) => stemOf(name)))) {
    const namesakes = sources.filter(({ name }) => stemOf(name) === stem);
    if (/^[\p{L}\p{N}_]{1,60}(\.inc)?$/u.test(stem)) named.set(stem, theOne(stem, namesakes));
  }
  for (const [name, file] of picked) named.set(stemOf(name), file);
  return new Map(
    [...named].filter((entry): entry is [string, Source] => entry[1] instanceof Source),
  );
}

/** Copies of one file are that file. Between different ones, nobody can choose for the student. */
export function theOne(name: string, candidates: readonly Source[]): Picked {
  const originals = candidates.filter(({ isCopy }) => !isCopy);
  const rivals = originals.length > 0 ? originals : candidates;
  const [first] = rivals.toSorted((a, b) => a.path.length - b.path.length);
  const other = rivals.find((source) => !source.isSameAs(first!));
  return other ? review({ kind: "rivalFiles", name, paths: [first!.path, other.path] }) : first!;
}

function missing(name: string, { sources, others }: HandIn, labStems: Set<string>): NotPassed {
  const names = [...sources.map(({ path }) => path), ...others]
    .map((path) => path.split("/").at(-1)!)
    .filter((each) => !/\.txt$/i.test(each) && !labStems.has(stemOf(each)));
  return unusable({ kind: "toExist", file: name }, missingName(undefined, name, names));
}
