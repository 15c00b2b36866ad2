import {
  assemble,
  inLanguage,
  innerPath,
  markHandIn,
  readLabFolder,
  seenOf,
  stemOf,
  titleIn,
  type AssembledLab,
  type LabFolder,
  type PackedLab,
} from "@tapete/judge/lab";
import { handInOf, noAttachments, partOf, Source, type Check } from "@tapete/judge/model";
import { pythonOn } from "@tapete/judge/python";
import type { Mark } from "@tapete/judge/score";
import { exercisesOf, type Exercise } from "./exercises.js";
import type { PyodideHost } from "./python/host.js";
import { sourceOf, unpack } from "./work/packing.js";

/** What the built-in labs' files tell a student who has an editor and a terminal. */
const FOR_A_TERMINAL = /^\s*.*\bF5\b.*(tapete lab check|\s+python3 -X utf8 -m doctest).*\n/m;

/** The page's lab. Its files can be shown at once, while Python starts and studies it. */
export class PageLab {
  readonly title: string;
  readonly starter: readonly Source[];
  /** The tests, the given files, and whatever else is handed out but not handed in. */
  readonly handedOut: readonly Source[];
  /** Those of them that are not shown as a statement or as an example. */
  readonly reading: readonly Source[];
  readonly exercises: readonly Exercise[];
  readonly ready: Promise<AssembledLab>;
  #studied: AssembledLab | undefined;

  static async open(packed: PackedLab, host: PyodideHost): Promise<PageLab> {
    const sources = await unpack(packed.files);
    const entryOf = ({ path }: Source): string => path.split("/")[0]!;
    const entries = [...new Set(sources.map(entryOf))];
    const read = (entry: string): Source[] => sources.filter((file) => entryOf(file) === entry);
    const folder = readLabFolder({ name: packed.name, entries, read }, [pythonOn(host)]);
    const seen = seenOf(folder, packed.lang).map(async ([path, contents]) =>
      typeof contents === "string" ? new Source(path, contents) : sourceOf(path, contents),
    );
    return new PageLab(folder, (await Promise.all(seen)).map(forThePage), packed, host);
  }

  private constructor(
    readonly folder: LabFolder,
    seen: readonly Source[],
    private readonly packed: PackedLab,
    private readonly host: PyodideHost,
  ) {
    const started = folder.starter.map(innerPath).filter((path) => folder.language.isSource(path));
    const unstarted = folder.files.filter((path) => !started.map(roleOf).includes(roleOf(path)));
    this.title = titleIn(folder.settings, packed.lang) ?? folder.name;
    this.starter = [...unstarted, ...started].map(
      (path) => seen.find((file) => file.path === path) ?? new Source(path, ""),
    );
    this.handedOut = seen.filter((file) => !this.starter.includes(file));
    this.exercises = exercisesOf(folder, packed.examples);
    const drawn = [
      ...this.exercises.flatMap(({ statements }) => statements),
      ...folder.runs
        .flatMap(({ input, output, args }) => [input ?? [], output ?? [], args ?? []].flat())
        .map(innerPath),
    ];
    this.reading = this.handedOut.filter(
      ({ path, text }) => !drawn.includes(path) && !text.includes("\0"),
    );
    this.ready = studied(folder).then((lab) => (this.#studied = lab));
    // The page reports a failure once it is on show.
    this.ready.catch(() => undefined);
  }

  async check(files: readonly Source[], signal: AbortSignal): Promise<Mark> {
    const lab = inLanguage(await this.ready, this.folder.settings, this.packed.lang);
    const mark = await this.host.until(signal, () => markHandIn(lab, lab.checks, handInOf(files)));
    // Faulty work may have changed Python's own modules, and must not spoil the check of its mend.
    if (mark.results.some(({ status }) => status !== "passed")) this.host.discard();
    return mark;
  }

  /** An exercise's share of the score, once the lab has been studied. */
  shareOf({ id }: Exercise): number | undefined {
    const checks = this.#studied?.checks;
    const weightOf = (some: readonly Check[]): number =>
      some.reduce((sum, { weight }) => sum + weight, 0);
    return (
      checks && weightOf(checks.filter((each) => partOf(each.id) === id)) / (weightOf(checks) || 1)
    );
  }

  /** Whether a chosen file is only a copy of one that is handed out. */
  isOurs(file: Source): boolean {
    return this.handedOut.some((ours) => ours.name === file.name && ours.isSameAs(file));
  }

  /** The lab's file that the judge takes each for. Until the lab is studied, only names tell. */
  rolesOf(files: readonly Source[]): string[] {
    const attachments = noAttachments();
    void this.#studied?.study.open(handInOf(files), attachments).close();
    const taken = attachments.notes.filter((note) => note.kind === "takenFor");
    return files.map(({ path }) => roleOf(taken.find((note) => note.path === path)?.name ?? path));
  }

  /** The work, whose newest files come first, less each older one that a `chosen` one stands for. */
  without(work: readonly Source[], chosen: readonly string[]): Source[] {
    const isChosen = ({ path }: Source): boolean => chosen.includes(path);
    const older = work.slice(work.findLastIndex(isChosen) + 1);
    const [oldRoles, newRoles] = [this.rolesOf(older), this.rolesOf(work.filter(isChosen))];
    return work.filter((file) => !newRoles.includes(oldRoles[older.indexOf(file)]!));
  }

  /** The file of the work in which an exercise is written. */
  fileOf({ file }: Exercise, work: readonly Source[]): Source | undefined {
    return work[this.rolesOf(work).indexOf(roleOf(file))];
  }

  /** The starter's files that nothing in the work stands for. */
  lackedBy(work: readonly Source[]): Source[] {
    // Until the lab is studied, a file of any name may stand for one.
    if (!this.#studied && work.length >= this.starter.length) return [];
    const roles = this.rolesOf(work);
    return this.starter.filter(({ path }) => !roles.includes(roleOf(path)));
  }
}

/** The starter is run now, so that no work of the student's can have changed Python before it. */
async function studied(folder: LabFolder): Promise<AssembledLab> {
  const lab = await assemble(folder);
  await lab.free();
  return lab;
}

function forThePage(file: Source): Source {
  const text = file.text.replace(FOR_A_TERMINAL, "");
  return text === file.text ? file : new Source(file.path, text.trimStart());
}

/** `src/Leap (1).py` plays the part of `leap`. */
function roleOf(path: string): string {
  return stemOf(path.slice(path.lastIndexOf("/") + 1));
}
