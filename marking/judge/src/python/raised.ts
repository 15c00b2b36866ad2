// Names the cause of an exception, or the reason why it may be no fault of the student's.
import { stemOf } from "../lab/pick.js";
import { isInconclusive, type End } from "../model/limits.js";
import { nearMiss } from "../model/near-miss.js";
import type { Cause } from "../model/outcome/cause.js";
import type { Doubt } from "../model/outcome/doubt.js";
import { review, unusable, type NotPassed, type Place } from "../model/outcome/outcome.js";
import { asUtf8, Source } from "../model/source.js";
import { linesOf, shortened, withoutAddresses, wordsIn } from "../model/text.js";
import type { Raised } from "../suites/examples/interpreter.js";
import type { Layout } from "./layout.js";
import { moduleOf, type Thrown, type Where } from "./protocol.js";
import { mayBeNewerSyntax } from "./source-text.js";

const LONGEST_ERROR = 300;
/** What Python's built-in types have gained since 3.8. */
const NEWER =
  /'(?:str|bytes|bytearray)' .* attribute '(remove(?:pre|suf)fix)'|'int' .* attribute '(bit_count)'|^TypeError: (zip)\(\) takes no keyword|for (\|): 'dict' and 'dict'/;
/** The names that Python itself gives a module or a class. */
const PYTHONS_OWN =
  /^__(name|doc|package|loader|spec|file|cached|builtins|path|module|dict|weakref|annotations|firstlineno|static_attributes)__$/;

export interface Context extends Layout {
  readonly given: readonly Source[];
  readonly hung: ReadonlyMap<string, End>;
  /** Its version. */
  readonly python: string;
}

type Explained = Pick<Raised, "outcome" | "unusable">;

export function raisedOf(thrown: Thrown, context: Context): Raised {
  // A name may be missing only because the statement that defines it was skipped.
  let root = thrown;
  while (root.because) root = root.because;
  const { text, like, isPythons: isLanguages } = thrown;
  return { kind: "raised", text, like, isLanguages, ...explained(root, context) };
}

export function errorText(text: string): string {
  return shortened(withoutAddresses(text), LONGEST_ERROR);
}

function explained(thrown: Thrown, context: Context): Explained {
  const text = errorText(thrown.text);
  const place = placeOf(thrown.place, context);
  if (thrown.syntax) return ofSyntax(thrown.syntax, text, context);
  if (thrown.absent) return ofAbsent(thrown.absent, place, context);
  if (thrown.lack) return ofLack(thrown.lack, text, place, context);

  const end = context.hung.get(thrown.hung ?? "");
  if (end && isInconclusive(end))
    return doubted({ kind: "inconclusive", code: place?.text ?? "", end });
  if (end) return faulted({ kind: "ended", end }, place);
  const name = thrown.notInLibrary ?? NEWER.exec(text)?.slice(1).join("");
  if (name) return doubted({ kind: "notInLibrary", name, python: context.python, place });
  return faulted({ kind: "error", text }, place);
}

function ofSyntax(where: Where, text: string, { sources, python }: Context): Explained {
  const source = sources.get(where.path);
  const place = source?.place(where.line);
  const line = linesOf(source?.text ?? "")[where.line - 1] ?? "";
  const outcome = (): NotPassed => {
    if (source && asUtf8(source.compilable) === undefined && /utf-8|\\x|\uFFFD/i.test(text + line))
      return review({ kind: "otherEncoding", path: source.path });
    if (!source || mayBeNewerSyntax(line, text))
      return review({ kind: "newerSyntax", text, python, place });
    return unusable({ kind: "toLoad", file: source.path }, { kind: "error", text }, place);
  };
  return { outcome: outcome(), unusable: source?.path ?? where.path };
}

function ofAbsent(name: string, place: Place | undefined, { picked, setup }: Context): Explained {
  const [path, file] = [...picked].find(([each]) => moduleOf(each) === name) ?? [];
  if (file && !(file instanceof Source)) return { outcome: file, unusable: path };
  const meant = nearMiss(name, Object.keys(setup.modules));
  if (meant) return faulted({ kind: "misspeltImport", name, meant }, place);
  return doubted({ kind: "absentImport", name });
}

function ofLack(
  { owner, name, present }: NonNullable<Thrown["lack"]>,
  text: string,
  place: Place | undefined,
  { handIn, given }: Context,
): Explained {
  // Ours is what runs, so a student who added to a given file cannot be judged without theirs.
  for (const ours of given.filter((each) => !wordsIn(each.text).includes(name))) {
    const defines = (each: Source): boolean =>
      stemOf(each.name) === stemOf(ours.name) &&
      new RegExp(`\\b(def|class)\\s+${name}\\s*[(:]`).test(each.text);
    const theirs = place && handIn.sources.find(defines);
    if (theirs) return doubted({ kind: "changedGiven", path: theirs.path, name });
  }
  // In the student's own line, Python's words say more than that the work has no such name.
  if (owner === "" && place) return faulted({ kind: "error", text }, place);
  const miss = nearMiss(
    name,
    present.filter((each) => !PYTHONS_OWN.test(each)),
  );
  return faulted({ kind: "missingName", owner: owner || undefined, name, nearMiss: miss }, place);
}

function placeOf(where: Where | undefined, { sources }: Context): Place | undefined {
  return where && sources.get(where.path)?.place(where.line);
}

function faulted(cause: Cause, place: Place | undefined): Explained {
  return { outcome: unusable({ kind: "toWork" }, cause, place) };
}

function doubted(doubt: Doubt): Explained {
  return { outcome: review(doubt) };
}
