import { markup, type PartFeedback, type Say } from "@tapete/judge/words";
import type { Labels } from "./labels.js";
import { button, element } from "./layout.js";

export interface ExerciseRow {
  readonly id: string;
  /** Of the score, from 0 to 1. It is known once Python has started. */
  readonly share: number | undefined;
  readonly feedback: PartFeedback | undefined;
  readonly isChosen: boolean;
  readonly choose: () => void;
}

/** A lab of one exercise has no list. The buttons are made once, so that one keeps its focus. */
export function showExercises(rows: readonly ExerciseRow[], say: Say, labels: Labels): void {
  const list = element("exercises");
  list.hidden = rows.length < 2;
  rows.forEach((row, at) => {
    const item = (list.children[at] ?? list.appendChild(button("", row.choose))) as HTMLElement;
    const state = row.feedback?.state ?? (row.share === 0 ? "untested" : "unchecked");
    item.dataset.state = state;
    item.ariaCurrent = String(row.isChosen);
    item.innerHTML = markup`<b>${row.id}</b> <span>${pointsOf(row, say)}</span>
<small>${labels.states[state]}</small>`.source;
  });
}

function pointsOf({ share, feedback }: ExerciseRow, { lang }: Say): string {
  if (!share) return "";
  const number = (points: number): string =>
    points.toLocaleString(lang, { maximumFractionDigits: 2 });
  const { least, most } = feedback?.part.points ?? {};
  const earned = least === undefined ? ["–"] : [...new Set([least, most!])].map(number);
  return `${earned.join("–")} / ${number(10 * share)}`;
}
