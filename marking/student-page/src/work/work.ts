import type { PackedFile } from "@tapete/judge/lab";
import type { Source } from "@tapete/judge/model";
import type { Range } from "@tapete/judge/score";
import { changeOf } from "./change.js";
import type { Drafts } from "./drafts.js";
import { edited, pack, unpack } from "./packing.js";
import type { Version, Versions } from "./versions.js";

/** Less than this many characters is a slip that is quicker to type again than to look for. */
const MUCH = 30;

/** The student's files. Whatever takes much of them away keeps a version first. */
export class Work {
  /** A change makes a new list, so a result can tell whether it is about these files. */
  files: readonly Source[];
  /** Whether it opened on the starter, though there is other work to go back to. */
  hasEarlier = false;
  /** Storage may be full, or forbidden in a frame. */
  #isSaved = true;
  /** The files before the deletions that are under way, which may come a key at a time. */
  #undeleted: readonly Source[];
  #lastKept: readonly Source[] | undefined;
  /** What this tab last wrote in its draft, or took from it. */
  #seen = "";

  constructor(
    private readonly starter: readonly Source[],
    private readonly drafts: Drafts,
    private readonly versions: Versions,
  ) {
    this.files = this.#undeleted = starter;
  }

  get isKept(): boolean {
    return this.#isSaved && this.versions.unkept.length === 0;
  }

  /** Takes up what an earlier visit has kept, with any file that the lab has gained since. */
  async load(): Promise<void> {
    await this.versions.open().catch(() => (this.#isSaved = false));
    try {
      const draft = this.drafts.latest();
      this.hasEarlier = !draft && this.drafts.others().length > 0;
      if (!draft) return;
      const known = [...draft.paths, ...draft.files.map(([path]) => path)];
      const gained = this.starter.filter(({ path }) => !known.includes(path));
      this.#seen = keyOf(draft.files);
      this.files = this.#undeleted = [...(await unpack(draft.files)), ...gained];
    } catch {
      this.#isSaved = false;
    }
  }

  /** Takes up what another tab has just saved. That tab has kept whatever it replaced. */
  async follow(): Promise<void> {
    const draft = this.drafts.own();
    if (!draft) return;
    const files = await unpack(draft.files);
    if (this.drafts.own()?.time !== draft.time) return;
    if (!this.#isSaved) this.keep(this.files);
    this.#seen = keyOf(draft.files);
    this.files = this.#undeleted = files;
  }

  edit(path: string, text: string): void {
    const textIn = (files: readonly Source[]): string =>
      files.find((file) => file.path === path)!.text.replace(/\r\n?/g, "\n");
    const [before, undeleted] = [textIn(this.files), textIn(this.#undeleted)];
    const { from, to } = changeOf(undeleted, text);
    const isMuch = to - from >= MUCH || (to - from > 1 && 2 * (to - from) > undeleted.length);
    if (isMuch) this.keep(this.#undeleted);
    this.files = this.files.map((file) => (file.path === path ? edited(path, text) : file));
    if (changeOf(before, text).insert !== "") this.#undeleted = this.files;
    this.#save();
  }

  replace(files: readonly Source[]): void {
    this.keep(this.files);
    this.files = this.#undeleted = files;
    this.#save();
  }

  /** The starter can always be had. */
  keep(files: readonly Source[], score?: Range): void {
    if (files === this.#lastKept && !score) return;
    this.#lastKept = files;
    if (keyOf(pack(files)) !== keyOf(pack(this.starter)))
      this.versions.add({ time: Date.now(), files: pack(files), score });
  }

  /** The newest comes first. The same files come once, with their score if they had one. */
  async earlier(): Promise<Version[]> {
    const all = await this.versions.all();
    try {
      all.push(...this.drafts.others());
    } catch {
      this.#isSaved = false;
    }
    const distinct = new Map<string, Version>();
    for (const version of all.sort((a, b) => (b.time ?? 0) - (a.time ?? 0))) {
      const newer = distinct.get(keyOf(version.files)) ?? version;
      distinct.set(keyOf(version.files), { ...newer, score: newer.score ?? version.score });
    }
    return [...distinct.values()];
  }

  #save(): void {
    try {
      // A tab that was asleep has not heard what another saved.
      const draft = this.drafts.own();
      if (draft && keyOf(draft.files) !== this.#seen) this.versions.add(draft);
      this.drafts.save(pack(this.files));
      this.#seen = keyOf(pack(this.files));
      this.#isSaved = true;
    } catch {
      this.#isSaved = false;
    }
  }
}

function keyOf(files: readonly PackedFile[]): string {
  return JSON.stringify(files);
}
