import type { Source } from "@tapete/judge/model";
import type { Mark } from "@tapete/judge/score";
import { feedbackOf, type Say } from "@tapete/judge/words";
import type { Exercise } from "./exercises.js";
import type { PageLab } from "./lab.js";
import { Editor, type Edits } from "./screen/editor.js";
import { showExercises } from "./screen/exercise-list.js";
import type { Labels } from "./screen/labels.js";
import { element } from "./screen/layout.js";
import { revealScore, showMark } from "./screen/result.js";
import { showStatement } from "./screen/statement.js";

/** Shows the chosen exercise: its statement, its files and its faults. */
export class Sheet {
  readonly editor: Editor;
  #chosen: Exercise;
  #mark: Mark | undefined;
  /** The path of each exercise's file in the work. */
  #paths = new Map<Exercise, string | undefined>();

  constructor(
    private readonly lab: PageLab,
    private readonly say: Say,
    private readonly labels: Labels,
    edits: Edits,
  ) {
    this.editor = new Editor(lab.reading, lab.starter, labels, edits);
    this.#chosen = lab.exercises[0]!;
    this.#showStatement();
  }

  showWork(files: readonly Source[]): void {
    const { lab } = this;
    this.#paths = new Map(lab.exercises.map((each) => [each, lab.fileOf(each, files)?.path]));
    this.editor.open(files, this.#paths.get(this.#chosen));
    this.#show();
  }

  /** Shows a file, and an exercise that is written in it. */
  showFile(path: string | undefined): void {
    const owner = [this.#chosen, ...this.lab.exercises].find(
      (each) => this.#paths.get(each) === path,
    );
    this.#choose(owner ?? this.#chosen, path);
  }

  showMark(mark: Mark): void {
    this.#mark = mark;
    this.#show();
    revealScore();
  }

  /** The open file, or the exercise's if that is only there to be read. */
  toRun(): { path: string; args: string } {
    const path = this.editor.openPath() ?? this.#paths.get(this.#chosen) ?? this.#chosen.file;
    return { path, args: (element("args") as HTMLInputElement).value };
  }

  #choose(exercise: Exercise, path = this.#paths.get(exercise)): void {
    const isOther = exercise !== this.#chosen;
    this.#chosen = exercise;
    if (isOther) this.#showStatement();
    this.editor.show(path);
    this.#show();
  }

  #showStatement(): void {
    showStatement(this.#chosen, this.lab.handedOut, this.labels);
  }

  #show(): void {
    const { lab, say, labels } = this;
    const mark = this.#mark;
    const filesOf = (each: Exercise): string[] => [this.#paths.get(each) ?? [], each.tests].flat();
    const own = filesOf(this.#chosen);
    this.editor.hide(lab.exercises.flatMap(filesOf).filter((path) => !own.includes(path)));
    const parts = mark ? feedbackOf(mark, say).parts : [];
    const rows = lab.exercises.map((exercise) => ({
      id: exercise.id,
      share: lab.shareOf(exercise),
      feedback: parts.find(({ part }) => part.id === exercise.id),
      isChosen: exercise === this.#chosen,
      choose: () => this.#choose(exercise),
    }));
    showExercises(rows, say, labels);
    if (!mark) return;
    const part = rows.length > 1 ? this.#chosen.id : undefined;
    showMark(mark, part, lab.folder.language.interpreter(), say, (place) =>
      this.editor.goTo(place),
    );
  }
}
