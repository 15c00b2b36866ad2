import { messageOf, type Source } from "@tapete/judge/model";
import type { Say } from "@tapete/judge/words";
import type { PageLab } from "./lab.js";
import type { Actions } from "./screen/controls.js";
import { Editor } from "./screen/editor.js";
import type { Labels } from "./screen/labels.js";
import { element } from "./screen/layout.js";
import { faultyPlaces, showMark, showStatus, type Status } from "./screen/result.js";
import { download } from "./work/download.js";
import { sourceOf, unpack } from "./work/packing.js";
import type { Work } from "./work/work.js";

/** As for `tapete lab check`. */
const LARGEST_SOURCE_MIB = 1;

/** What the student can do, and what the screen then shows. */
export class Page implements Actions {
  readonly #editor: Editor;
  /** The files of the last check that was asked for. */
  #asked: readonly Source[] | undefined;
  /** The files that the result on show is about. */
  #checked: readonly Source[] | undefined;
  #complaints: string[] = [];
  #hasStarted = false;
  #unfinished = 0;
  #turn = Promise.resolve();

  constructor(
    private readonly lab: PageLab,
    private readonly work: Work,
    private readonly say: Say,
    private readonly labels: Labels,
  ) {
    this.#editor = new Editor(lab.reading, labels, (path, text) => {
      work.edit(path, text);
      this.#refresh();
    });
    this.showWork();
    this.#inTurn(async () => {
      await lab.ready.finally(() => (this.#hasStarted = true));
    });
  }

  showWork(): void {
    this.#editor.open(this.work.files);
    this.#refresh();
  }

  check(): void {
    // An impatient student must not queue one check after another of the same files.
    if (this.#unfinished > 0 && this.#asked === this.work.files) return;
    this.#asked = this.work.files;
    this.#complaints = [];
    this.#inTurn(() => this.#check());
  }

  open(files: File[]): void {
    this.#complaints = files.flatMap((file) => this.#refusalOf(file) ?? []);
    const wanted = files.filter((file) => !this.#refusalOf(file));
    if (wanted.length === 0) return this.#refresh();
    this.#inTurn(async () => {
      const chosen = await Promise.all(
        wanted.map(async (file) => sourceOf(file.name, new Uint8Array(await file.arrayBuffer()))),
      );
      this.#replace(await this.lab.merged(this.work.files, chosen));
      await this.#check();
    });
  }

  download(): void {
    download(this.work.files, this.lab.folder.name);
  }

  versions(): ReturnType<Actions["versions"]> {
    const earlier = this.work.earlier.map(({ time, files }) => ({
      label: `${files.map(([path]) => path).join(", ")} · ${new Date(time).toLocaleString(this.say.lang)}`,
      restore: () => void unpack(files).then((sources) => this.#replace(sources)),
    }));
    const starter = { label: this.labels.starter, restore: () => this.#replace(this.lab.starter) };
    return [...earlier, starter];
  }

  async #check(): Promise<void> {
    const { files } = this.work;
    this.#asked = files;
    const mark = await this.lab.check(files);
    this.#checked = files;
    const interpreter = this.lab.folder.language.interpreter();
    showMark(mark, interpreter, this.say, (place) => this.#editor.goTo(place));
    // If the student has typed meanwhile, the lines may have moved.
    this.#editor.mark(files === this.work.files ? faultyPlaces(mark) : []);
  }

  #replace(files: readonly Source[]): void {
    this.work.replace(files);
    this.showWork();
  }

  #refusalOf({ name, size }: File): string | undefined {
    if (!this.lab.folder.language.isSource(name)) return this.labels.notPython(name);
    if (size > LARGEST_SOURCE_MIB * 2 ** 20) return this.labels.tooLarge(name, LARGEST_SOURCE_MIB);
    return undefined;
  }

  /** Whatever needs Python waits for what was asked before it. */
  #inTurn(task: () => Promise<void>): void {
    this.#unfinished++;
    this.#refresh();
    this.#turn = this.#turn
      .then(task)
      .catch((error: unknown) => {
        this.#complaints = [this.labels.failure(messageOf(error))];
      })
      .finally(() => {
        this.#unfinished--;
        this.#refresh();
      });
  }

  #refresh(): void {
    const unkept = this.work.isKept ? [] : [this.labels.notKept];
    const alert = [...this.#complaints, ...unkept].join("\n");
    // A screen reader would read it out again at each key.
    if (element("alert").textContent !== alert) element("alert").textContent = alert;
    showStatus(this.#status(), this.labels);
  }

  #status(): Status {
    if (!this.#hasStarted) return "starting";
    if (this.#unfinished > 0) return "checking";
    return this.#checked && this.#checked !== this.work.files ? "outOfDate" : "idle";
  }
}
