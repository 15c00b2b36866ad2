import type { EditorState, TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Place, Source } from "@tapete/judge/model";
import { isGarbled } from "../work/packing.js";
import { lineAt, markLines, replacing, stateOf } from "./code.js";
import type { Labels } from "./labels.js";
import { button, element } from "./layout.js";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export interface Edits {
  edit(path: string, text: string): void;
  close(path: string): void;
}

interface Tab {
  readonly path: string;
  readonly kind: "work" | "garbled" | "reading";
  readonly button: HTMLButtonElement;
  /** Its text, cursor and history. Those of the tab on show are in the view. */
  state: EditorState;
}

/** A row of tabs over one editor. The student's files come first. */
export class Editor {
  readonly #view = new EditorView({ parent: element("editor") });
  readonly #reading: readonly Tab[];
  #tabs: Tab[] = [];
  #shown: Tab | undefined;
  #hidden: readonly string[] = [];

  /** The starter's files cannot be closed. */
  constructor(
    reading: readonly Source[],
    private readonly starter: readonly Source[],
    private readonly labels: Labels,
    private readonly edits: Edits,
  ) {
    this.#reading = reading.map((file) => this.#tabOf(file, "reading"));
    element("close").onclick = () => edits.close(this.#shown!.path);
  }

  /** A file that is open already keeps its undo. If the one on show is gone, `fallback` is shown. */
  open(work: readonly Source[], fallback: string | undefined): void {
    const tabs = work.map((file) => {
      const kind = isGarbled(file) ? "garbled" : "work";
      const tab = this.#tabs.find((each) => each.path === file.path && each.kind === kind);
      if (tab) this.#update(tab, replacing(this.#stateOf(tab), file.text));
      return tab ?? this.#tabOf(file, kind);
    });
    this.#tabs = [...tabs, ...this.#reading];
    element("tabs").replaceChildren(...this.#tabs.map((tab) => tab.button));
    if (!this.#tabs.includes(this.#shown!)) this.#show(this.#tabAt(fallback) ?? this.#tabs[0]!);
  }

  /** That of the tab on show, if it is one of the student's. */
  openPath(): string | undefined {
    return this.#shown?.kind === "reading" ? undefined : this.#shown?.path;
  }

  show(path: string | undefined): void {
    const tab = this.#tabAt(path);
    if (tab) this.#show(tab);
  }

  /** Hides the tabs of these files and of no others, but never the one on show. */
  hide(paths: readonly string[]): void {
    this.#hidden = paths;
    for (const tab of this.#tabs) {
      tab.button.hidden = tab !== this.#shown && paths.includes(tab.path);
      tab.button.ariaSelected = String(tab === this.#shown);
      tab.button.tabIndex = tab === this.#shown ? 0 : -1;
    }
  }

  mark(places: readonly Place[]): void {
    for (const tab of this.#tabs.filter(({ kind }) => kind !== "reading")) {
      const lines = places.filter(({ file }) => file === tab.path).map(({ line }) => line);
      this.#update(tab, { effects: markLines.of([...new Set(lines)]) });
      tab.button.classList.toggle("faulty", lines.length > 0);
    }
  }

  goTo({ file, line }: Place): void {
    if (!this.#tabAt(file)) return;
    this.show(file);
    const anchor = lineAt(this.#view.state, line).to;
    const effects = EditorView.scrollIntoView(lineAt(this.#view.state, line).from, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  #tabAt(path: string | undefined): Tab | undefined {
    return this.#tabs.find((tab) => tab.path === path);
  }

  #stateOf(tab: Tab): EditorState {
    return tab === this.#shown ? this.#view.state : tab.state;
  }

  #update(tab: Tab, change: TransactionSpec): void {
    if (tab === this.#shown) this.#view.dispatch(change);
    else tab.state = tab.state.update(change).state;
  }

  #tabOf(file: Source, kind: Tab["kind"]): Tab {
    const { path } = file;
    const onEdit = kind === "work" ? (text: string) => this.edits.edit(path, text) : undefined;
    const tab: Tab = {
      path,
      kind,
      button: button(path, () => this.#show(tab)),
      state: stateOf(file, onEdit),
    };
    tab.button.role = "tab";
    if (!onEdit) tab.button.title = this.labels.readOnly;
    tab.button.onkeydown = ({ key }) => {
      const step = ARROWS[key];
      if (!step) return;
      const tabs = this.#tabs.filter((each) => !each.button.hidden);
      const next = tabs.at((tabs.indexOf(tab) + step) % tabs.length)!;
      this.#show(next);
      next.button.focus();
    };
    return tab;
  }

  #show(shown: Tab): void {
    if (this.#shown) this.#shown.state = this.#view.state;
    this.#shown = shown;
    this.#view.setState(shown.state);
    this.#view.dispatch({ scrollIntoView: true });
    this.hide(this.#hidden);
    const { labels } = this;
    const { path, kind } = shown;
    const hints = {
      work: labels.leaving,
      garbled: labels.garbled(path),
      reading: `${path}: ${labels.readOnly}`,
    };
    element("leaving").textContent = hints[kind];
    element("leaving").className = kind === "garbled" ? "note review" : "quiet";
    element("close").hidden = kind === "reading" || this.starter.some((file) => file.path === path);
  }
}
