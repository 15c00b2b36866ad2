import type { Wanted } from "../model/lab.js";
import { missingName, nearMiss } from "../model/near-miss.js";
import type { Note } from "../model/outcome/note.js";
import { review, unusable, type NotPassed } from "../model/outcome/outcome.js";
import { baseOf, Source, type HandIn } from "../model/source.js";
import { numbersIn, wordsIn } from "../model/text.js";
import type { LabFolder } from "./folder.js";

const EXAMPLES = /^\s*>>> /m;

export type { Wanted };

/** For a file that is a program, which may define nothing to give it away. */
export function soleProgram({ given, shown }: LabFolder): Pick<Wanted, "anyNameBut"> {
  return { anyNameBut: [...given, ...shown].map(({ name }) => stemOf(name)) };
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

/** Finds each of a lab's files in a hand-in: by its name, its number, or what it holds. */
export function pickFiles(
  wanted: readonly Wanted[],
  handIn: HandIn,
  notes: Note[],
): Map<string, Picked> {
  const files = wanted.map((file) => ({ ...file, name: baseOf(file.name) }));
  const stems = new Set(files.map(({ name }) => stemOf(name)));
  const namedAs = ({ name }: Wanted): Source[] =>
    handIn.sources.filter((source) => stemOf(source.name) === stemOf(name));
  const isHeldBy = (source: Source) => (file: Wanted) => file.sign.test(source.text);

  function find(file: Wanted): Picked | undefined {
    const { name, sign, anyNameBut } = file;
    const worked = namedAs(file).filter((source) => !file.isBlank(source));
    if (worked.length > 0) return theOne(name, worked);

    // With only the starter under that name, or nothing, the work may be anywhere else.
    const written = handIn.sources.filter((each) => !file.isBlank(each));
    const signed = written.filter((each) => sign.test(each.text));
    const loose = written.filter((each) => anyNameBut?.includes(stemOf(each.name)) === false);
    const programs = loose.filter(
      (each) => !files.some((other) => !other.anyNameBut && other.sign.test(each.text)),
    );
    const numbered = (anyNameBut ? programs : signed).filter(
      (each) => !stems.has(stemOf(each.name)) && meantBy(each.name, files) === file,
    );
    if (numbered.length > 0) return taken(name, numbered);
    const elsewhere = signed.length === 0 && files.length === 1 ? loose : signed;
    if (elsewhere.length === 0) return amongTexts(file);
    const shared = elsewhere.find(
      (source) => stems.has(stemOf(source.name)) || files.filter(isHeldBy(source)).length > 1,
    );
    if (shared) return review({ kind: "sharedFile", name, path: shared.path });
    return taken(name, elsewhere);
  }

  /** `shapes.txt` and `shapes` are shapes.py. Under any other name, a text may only quote the code. */
  function amongTexts(file: Wanted): Picked | undefined {
    const holding = handIn.texts.filter((each) => file.sign.test(each.text) && !file.isBlank(each));
    const isNamed = ({ name }: Source): boolean => stemOf(name) === stemOf(file.name);
    if (holding.some(isNamed)) return taken(file.name, holding.filter(isNamed));
    const isNumbered = ({ name }: Source): boolean =>
      file.anyNameBut?.includes(stemOf(name)) === false &&
      !stemOf(name).includes(".") &&
      meantBy(name, files) === file;
    const namesakes = handIn.texts.filter(
      (each) =>
        (isNamed(each) || isNumbered(each)) && !EXAMPLES.test(each.text) && !file.isBlank(each),
    );
    return mayBeIn(handIn, [...holding, ...namesakes]);
  }

  function taken(name: string, candidates: readonly Source[]): Picked {
    const found = theOne(name, candidates);
    if (found instanceof Source) notes.push({ kind: "takenFor", path: found.path, name });
    return found;
  }

  const found = files.map(find);
  const work = found.filter((each) => each instanceof Source);

  const isClaimed = (source: Source): boolean =>
    stems.has(stemOf(source.name)) ||
    files.some((file) => file.sign.test(source.text) && file.isBlank(source)) ||
    work.some((each) => each.isSameAs(source) || imports(each, source));

  /** A program may be in any code that has no other use, and another file in one with nearly its name. */
  function amongUnclaimed(file: Wanted): Picked | undefined {
    const { name, anyNameBut } = file;
    const mayBeIt = (source: Source): boolean =>
      anyNameBut
        ? !anyNameBut.includes(stemOf(source.name))
        : nearMiss(stemOf(name), [stemOf(source.name)]) !== undefined;
    const code = handIn.sources.filter((each) => mayBeIt(each) && hasCode(each, file));
    // A lone hoja1.py is taken for ejercicio1.py, and may well be all of sheet 1.
    const isWholeSheet = code.length === 1 && !startsLikeAny(code[0]!.name, files);
    const paths = code.filter((each) => isWholeSheet || !isClaimed(each)).map(({ path }) => path);
    return paths.length > 0 ? review({ kind: "mayBeMisnamed", name, paths }) : undefined;
  }

  function missing({ name }: Wanted): NotPassed {
    const paths = handIn.sources.filter((each) => !isClaimed(each)).map(({ path }) => path);
    const names = [...paths, ...handIn.others]
      .map(baseOf)
      .filter((each) => !/\.txt$/i.test(each) && !stems.has(stemOf(each)));
    return unusable({ kind: "toExist", file: name }, missingName(undefined, name, names));
  }

  return new Map(
    files.map((file, at) => [
      wanted[at]!.name,
      found[at] ?? amongUnclaimed(file) ?? namedAs(file)[0] ?? missing(file),
    ]),
  );
}

/** The one file that a name is a longer form of, as `ej1_garcia` is, or else has the numbers of. */
function meantBy(name: string, files: readonly Wanted[]): Wanted | undefined {
  const stem = stemOf(name);
  const numbered = files.filter((file) => numbersIn(file.name).length > 0);
  const begun = numbered.filter((file) => {
    const own = stemOf(file.name);
    return stem.startsWith(own) && /^[ _.-]/.test(stem.slice(own.length));
  });
  const alike = numbered.filter((file) => numbersIn(file.name).join() === numbersIn(stem).join());
  return [alike, begun].find(({ length }) => length === 1)?.[0];
}

function startsLikeAny(name: string, files: readonly Wanted[]): boolean {
  return /^\d/.test(name) || files.some((file) => stemOf(file.name)[0] === stemOf(name)[0]);
}

function hasCode(source: Source, file: Wanted): boolean {
  return source.text.trim() !== "" && !file.isBlank(source);
}

function imports({ text }: Source, { name }: Source): boolean {
  const lines = text.toLowerCase().match(/^.*\b(import|require|uses)\b.*/gm) ?? [];
  return lines.flatMap(wordsIn).includes(stemOf(name));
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
