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
import { handInOf, newDesk, Source, type Lang } from "@tapete/judge/model";
import { pythonOn } from "@tapete/judge/python";
import type { Mark } from "@tapete/judge/score";
import type { PyodideHost } from "./python/host.js";
import { sourceOf, unpack } from "./work/packing.js";

/** The page's lab. Its files can be shown at once, while Python starts and studies it. */
export class PageLab {
  readonly title: string;
  readonly starter: readonly Source[];
  /** The tests, the given files, and whatever else is handed out but not handed in. */
  readonly reading: readonly Source[];
  readonly ready: Promise<AssembledLab>;

  static async open({ name, lang, files }: PackedLab, host: PyodideHost): Promise<PageLab> {
    const sources = await unpack(files);
    const entryOf = ({ path }: Source): string => path.split("/")[0]!;
    const entries = [...new Set(sources.map(entryOf))];
    const read = (entry: string): Source[] => sources.filter((file) => entryOf(file) === entry);
    const folder = readLabFolder({ name, entries, read }, [pythonOn(host)]);
    const seen = seenOf(folder, lang).map(async ([path, contents]) =>
      typeof contents === "string" ? new Source(path, contents) : sourceOf(path, contents),
    );
    return new PageLab(folder, await Promise.all(seen), lang, host);
  }

  private constructor(
    readonly folder: LabFolder,
    seen: readonly Source[],
    private readonly lang: Lang,
    private readonly host: PyodideHost,
  ) {
    const started = folder.starter.map(innerPath).filter((path) => folder.language.isSource(path));
    const unstarted = folder.files.filter((path) => !started.map(roleOf).includes(roleOf(path)));
    this.title = titleIn(folder.settings, lang) ?? folder.name;
    this.starter = [...unstarted, ...started].map(
      (path) => seen.find((file) => file.path === path) ?? new Source(path, ""),
    );
    this.reading = seen.filter((file) => !this.starter.includes(file));
    this.ready = studied(folder);
  }

  async check(files: readonly Source[]): Promise<Mark> {
    const lab = inLanguage(await this.ready, this.folder.settings, this.lang);
    const mark = await markHandIn(lab, lab.checks, handInOf(files));
    // Faulty work may have changed Python's own modules, and must not spoil the check of its mend.
    if (mark.results.some(({ status }) => status !== "passed")) this.host.discard();
    return mark;
  }

  /** The work with some chosen files in it. Each replaces the file that the judge takes it for. */
  async merged(work: readonly Source[], chosen: readonly Source[]): Promise<Source[]> {
    const theirs = chosen.filter(
      (file) => !this.reading.some((ours) => ours.name === file.name && ours.isSameAs(file)),
    );
    const [oldRoles, newRoles] = [await this.#rolesOf(work), await this.#rolesOf(theirs)];
    const kept = work.filter(
      ({ path }, at) =>
        !newRoles.includes(oldRoles[at]!) && !theirs.some((file) => file.path === path),
    );
    return [...theirs, ...kept];
  }

  async #rolesOf(files: readonly Source[]): Promise<string[]> {
    const desk = newDesk();
    await (await this.ready).study.open(handInOf(files), desk).close();
    const taken = desk.notes.filter((note) => note.kind === "takenFor");
    return files.map(({ path }) => roleOf(taken.find((note) => note.path === path)?.name ?? path));
  }
}

/** The starter is run now, so that no work of the student's can have changed Python before it. */
async function studied(folder: LabFolder): Promise<AssembledLab> {
  const lab = await assemble(folder);
  await lab.free();
  return lab;
}

/** `src/Leap (1).py` plays the part of `leap`. */
function roleOf(path: string): string {
  return stemOf(path.slice(path.lastIndexOf("/") + 1));
}
