// Which of a student's files are the hand-in, when there is more than one lab or one delivery.
import type { Lab, Wanted } from "../model/lab.js";
import { baseOf, Source, type HandIn } from "../model/source.js";
import { pickFiles, stemOf, type Picked } from "./pick.js";

/** With fewer, a starter in the lab's folder may be the handout, with the work beside it. */
const LEAST_IN_A_COURSE = 3;

/**
 * A course's repository has a folder for each lab, with the same file names in each. This leaves out
 * the other labs' folders.
 */
export function withoutOtherLabs(
  { name, wanted }: Pick<Lab, "name" | "wanted">,
  handIn: HandIn,
): HandIn {
  const bare = (text: string): string => text.normalize().toLowerCase();
  const isInLabFolder = (path: string): boolean =>
    path.split("/").slice(0, -1).map(bare).includes(bare(name));
  const namesakes = wanted.map((file) => handIn.sources.filter((each) => isNamed(each, file)));
  const isCourse = namesakes.some((all, at) =>
    all.some(
      (each) =>
        isInLabFolder(each.path) &&
        !each.isCopy &&
        (all.length >= LEAST_IN_A_COURSE || !wanted[at]!.isBlank(each)),
    ),
  );
  if (!isCourse) return handIn;

  const rivals = namesakes
    .filter((all) => all.some(({ path }) => isInLabFolder(path)))
    .flatMap((all) => all.filter(({ path }) => !isInLabFolder(path)));
  const folders = rivals.map(({ path, name }) => path.slice(0, -name.length)).filter(Boolean);
  const isKept = (file: Source): boolean =>
    isInLabFolder(file.path) ||
    !(rivals.includes(file) || folders.some((folder) => file.path.startsWith(folder)));
  return { ...handIn, sources: handIn.sources.filter(isKept), texts: handIn.texts.filter(isKept) };
}

/** A later hand-in, with each of the lab's files that it lacks, or has left unwritten, from an earlier one. */
export function withEarlierWork(
  lab: Pick<Lab, "wanted" | "fileNames">,
  later: HandIn,
  earlier: HandIn,
): HandIn {
  const [now, then] = [filesIn(lab, later), filesIn(lab, earlier)];
  const owed = lab.wanted.filter((file) => isLacking(file, now) && !isLacking(file, then));
  if (owed.length === 0) return later;

  const sources = later.sources.filter((source) => !owed.some((file) => isNamed(source, file)));
  const isOwed = (source: Source): boolean => owed.some(({ name }) => then.get(name) === source);
  // Each exercise may be a main.py in a folder of its own.
  const isSuperseded = (source: Source): boolean =>
    sources.some(({ path, name }) =>
      isOwed(source) ? path === source.path : stemOf(name) === stemOf(source.name),
    ) ||
    lab.wanted.some(
      (file) => !owed.includes(file) && (isNamed(source, file) || then.get(file.name) === source),
    );
  // What left the earlier work to review must do so still.
  const isInDoubt = owed.some(({ name }) => !(then.get(name) instanceof Source));
  const texts = earlier.texts.filter((text) => isInDoubt || isOwed(text));
  return {
    sources: [...sources, ...earlier.sources.filter((source) => !isSuperseded(source))],
    others: [...later.others, ...(isInDoubt ? earlier.others : [])],
    texts: [...later.texts, ...texts],
    unopened: [...later.unopened, ...(isInDoubt ? earlier.unopened : [])],
  };
}

/** Each of the lab's files, by its name. A statement that comes back may quote the code, and is no work. */
export function filesIn(
  { wanted, fileNames }: Pick<Lab, "wanted" | "fileNames">,
  handIn: HandIn,
): Map<string, Picked> {
  const texts = handIn.texts.filter(({ name }) => !fileNames.map(baseOf).includes(name));
  return pickFiles(wanted, { ...handIn, texts }, []);
}

function isLacking(file: Wanted, files: ReadonlyMap<string, Picked>): boolean {
  const picked = files.get(file.name)!;
  return picked instanceof Source ? file.isBlank(picked) : picked.status === "failed";
}

function isNamed({ name }: Source, file: Wanted): boolean {
  return stemOf(name) === stemOf(baseOf(file.name));
}
