import { messageOf, type Source } from "@tapete/judge/model";
import { rangeOf } from "@tapete/judge/score";
import type { Say } from "@tapete/judge/words";
import { DamagedFile } from "./embedded.js";
import type { PageLab } from "./lab.js";
import { UnfitBrowser, type Pythons } from "./python/pythons.js";
import { runInTerminal } from "./python/run.js";
import type { Actions } from "./screen/controls.js";
import type { Labels } from "./screen/labels.js";
import { element, showAlert } from "./screen/layout.js";
import { faultyPlaces, showStatus, type Status } from "./screen/result.js";
import { Terminal } from "./screen/terminal.js";
import { showVersions } from "./screen/versions.js";
import { Sheet } from "./sheet.js";
import { download } from "./work/download.js";
import { pack, sourceOf, unpack } from "./work/packing.js";
import type { Work } from "./work/work.js";

/** As for `tapete lab check`. */
const LARGEST_SOURCE_MIB = 1;

/** What the student can do, and what the screen then shows. */
export class Page implements Actions {
  readonly #sheet: Sheet;
  readonly #terminal: Terminal;
  /** The last check that was asked for, until it ends. */
  #checking: { files: readonly Source[]; control: AbortController } | undefined;
  #running: AbortController | undefined;
  /** The files that the result on show is about. */
  #checked: readonly Source[] | undefined;
  /** The files that others have replaced since the page opened, the latest first. */
  readonly #replaced: Source[] = [];
  #complaints: string[] = [];
  #hasStarted = false;
  #turn: Promise<void>;

  constructor(
    private readonly lab: PageLab,
    private readonly work: Work,
    private readonly pythons: Pythons,
    private readonly say: Say,
    private readonly labels: Labels,
  ) {
    this.#terminal = new Terminal(say, labels, (place) => this.#sheet.editor.goTo(place));
    this.#sheet = new Sheet(lab, say, labels, {
      edit: (path, text) => {
        work.edit(path, text);
        if (this.#hasStarted) pythons.prepare();
        this.#refresh();
      },
      close: (path) => this.#restore(work.files.filter((file) => file.path !== path)),
    });
    element("earlier").hidden = !work.hasEarlier;
    this.showWork();
    this.#turn = this.#attempt(async () => {
      await lab.ready.finally(() => (this.#hasStarted = true));
      this.showWork();
    });
  }

  showWork(): void {
    this.#sheet.showWork(this.work.files);
    this.#refresh();
  }

  check(): void {
    // An impatient student must not start the same check over and over.
    if (this.#checking?.files === this.work.files) return;
    this.#complaints = [];
    this.#checkAfter(() => undefined);
  }

  run(): void {
    this.#running?.abort();
    const control = (this.#running = new AbortController());
    const { files } = this.work;
    const { path, args } = this.#sheet.toRun();
    const all = [...this.lab.handedOut, ...files];
    const program = { files: all.map((file) => [file.path, file.compilable] as const), path, args };
    const terminal = this.#terminal;
    terminal.open(`python ${path} ${args}`.trim());
    void this.#attempt(async () => {
      try {
        const { end, stack } = await runInTerminal(this.pythons, program, terminal, control.signal);
        if (this.#running !== control) return;
        const place = stack.flatMap(
          ({ path, line }) => files.find((file) => file.path === path)?.place(line) ?? [],
        )[0];
        terminal.close(end, place);
        if (files === this.work.files) this.#sheet.editor.mark(place ? [place] : []);
      } finally {
        if (this.#running === control) this.#running = undefined;
      }
    });
  }

  stop(): void {
    this.#running?.abort();
    this.#checking?.control.abort();
    this.#checking = undefined;
    this.#refresh();
  }

  open(files: File[]): void {
    this.#complaints = files.flatMap((file) => this.#refusalOf(file) ?? []);
    const wanted = files.filter((file) => !this.#refusalOf(file));
    if (wanted.length === 0) return this.#refresh();
    const opening = this.#open(wanted);
    this.#checkAfter(async () => {
      // Only now may it be known which file one of another name stands for.
      const chosen = await opening;
      this.#replace(this.lab.without(this.work.files, chosen));
      this.#sheet.showFile(chosen[0]);
    });
  }

  download(): void {
    download(this.work.files, this.lab.folder.name);
  }

  async listVersions(): Promise<void> {
    const versions = await this.work.earlier();
    const [starter, now] = [pack(this.lab.starter), pack(this.work.files)];
    showVersions(versions, starter, now, this.say, this.labels, (files, isWhole) => {
      element("earlier").hidden = true;
      void unpack(files).then((sources) => (isWhole ? this.#restore(sources) : this.#put(sources)));
    });
  }

  async #open(files: readonly File[]): Promise<string[]> {
    const sources = await Promise.all(
      files.map(async (file) => sourceOf(file.name, new Uint8Array(await file.arrayBuffer()))),
    );
    return this.#put(sources.filter((file) => !this.lab.isOurs(file)));
  }

  #put(chosen: readonly Source[]): string[] {
    const paths = chosen.map(({ path }) => path);
    const others = this.work.files.filter(({ path }) => !paths.includes(path));
    this.#replace(this.lab.without([...chosen, ...others], paths));
    this.#sheet.showFile(paths[0]);
    return paths;
  }

  /** Any of the lab's files that these lack comes back as it last was, as when its stand-in is closed. */
  #restore(files: readonly Source[]): void {
    const known = [...this.work.files, ...this.#replaced];
    const lacked = this.lab
      .lackedBy(files)
      .map((blank) => known.find(({ path }) => path === blank.path) ?? blank);
    this.#replace([...lacked, ...files]);
  }

  #replace(files: readonly Source[]): void {
    const now = this.work.files;
    if (files.length === now.length && files.every((file, at) => file === now[at])) return;
    this.#replaced.unshift(...now.filter((file) => !files.includes(file)));
    this.work.replace(files);
    this.showWork();
  }

  /** It takes the place of any check or run that is under way. */
  #checkAfter(prepare: () => Promise<void> | undefined): void {
    this.stop();
    const checking = { files: this.work.files, control: new AbortController() };
    const { signal } = checking.control;
    const turn = this.#turn;
    this.#checking = checking;
    this.#turn = this.#attempt(async () => {
      try {
        await turn.then(prepare);
        const files = (checking.files = this.work.files);
        const mark = await this.lab.check(files, signal);
        this.work.keep(files, mark.parts.length > 0 ? rangeOf(mark.results) : undefined);
        this.#checked = files;
        this.#sheet.showMark(mark);
        // If the student has typed meanwhile, the lines may have moved.
        this.#sheet.editor.mark(files === this.work.files ? faultyPlaces(mark) : []);
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        if (this.#checking === checking) this.#checking = undefined;
      }
    });
  }

  #refusalOf({ name, size }: File): string | undefined {
    if (!this.lab.folder.language.isSource(name)) return this.labels.notPython(name);
    if (size > LARGEST_SOURCE_MIB * 2 ** 20) return this.labels.tooLarge(name, LARGEST_SOURCE_MIB);
    return undefined;
  }

  async #attempt(task: () => Promise<void>): Promise<void> {
    this.#refresh();
    await task().catch((error: unknown) => (this.#complaints = [complaintOf(error, this.labels)]));
    this.#refresh();
  }

  #refresh(): void {
    showAlert([...this.#complaints, ...(this.work.isKept ? [] : [this.labels.notKept])]);
    showStatus(this.#status(), this.labels);
    element("stop").ariaDisabled = String(!this.#running && !this.#checking);
  }

  #status(): Status {
    if (!this.#hasStarted) return "starting";
    if (this.#checking) return "checking";
    return this.#checked && this.#checked !== this.work.files ? "outOfDate" : "idle";
  }
}

export function complaintOf(error: unknown, labels: Labels): string {
  if (error instanceof UnfitBrowser) return labels.unfit;
  return error instanceof DamagedFile ? labels.damaged : labels.failure(messageOf(error));
}
