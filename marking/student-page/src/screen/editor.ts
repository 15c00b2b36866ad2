import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Place, Source } from "@tapete/judge/model";
import { lineAt, markLines, stateOf } from "./code.js";
import type { Labels } from "./labels.js";
import { button, element } from "./layout.js";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Tab {
  readonly path: string;
  readonly button: HTMLButtonElement;
  /** Its text, cursor and history. Those of the tab on show are in the view. */
  state: EditorState;
}

/** A row of tabs over one editor. The student's files come first. */
export class Editor {
  readonly #view = new EditorView({ parent: element("editor") });
  #tabs: Tab[] = [];
  #shown: Tab | undefined;

  constructor(
    private readonly reading: readonly Source[],
    private readonly labels: Labels,
    private readonly onEdit: (path: string, text: string) => void,
  ) {}

  open(work: readonly Source[]): void {
    const isText = ({ text }: Source): boolean => !text.includes("\0");
    this.#tabs = [
      ...work.map((file) => this.#tabOf(file, (text) => this.onEdit(file.path, text))),
      ...this.reading.filter(isText).map((file) => this.#tabOf(file)),
    ];
    element("tabs").replaceChildren(...this.#tabs.map((tab) => tab.button));
    this.#show(this.#tabs[0]!);
  }

  mark(places: readonly Place[]): void {
    for (const tab of this.#tabs.filter(({ state }) => !state.readOnly)) {
      const lines = places.filter(({ file }) => file === tab.path).map(({ line }) => line);
      const effects = markLines.of([...new Set(lines)]);
      if (tab === this.#shown) this.#view.dispatch({ effects });
      else tab.state = tab.state.update({ effects }).state;
      tab.button.classList.toggle("faulty", lines.length > 0);
    }
  }

  goTo({ file, line }: Place): void {
    const tab = this.#tabs.find(({ path }) => path === file);
    if (!tab) return;
    this.#show(tab);
    const anchor = lineAt(this.#view.state, line).to;
    const effects = EditorView.scrollIntoView(lineAt(this.#view.state, line).from, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  #tabOf(file: Source, onEdit?: (text: string) => void): Tab {
    const tab: Tab = {
      path: file.path,
      button: button(file.path, () => this.#show(tab)),
      state: stateOf(file, onEdit),
    };
    tab.button.role = "tab";
    if (!onEdit) tab.button.title = this.labels.readOnly;
    tab.button.onkeydown = ({ key }) => {
      const step = ARROWS[key];
      if (!step) return;
      const next = this.#tabs.at((this.#tabs.indexOf(tab) + step) % this.#tabs.length)!;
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
    for (const tab of this.#tabs) {
      tab.button.ariaSelected = String(tab === shown);
      tab.button.tabIndex = tab === shown ? 0 : -1;
    }
    element("leaving").textContent = shown.state.readOnly
      ? `${shown.path}: ${this.labels.readOnly}`
      : this.labels.leaving;
  }
}
