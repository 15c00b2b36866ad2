import type { Place } from "@tapete/judge/model";
import type { Mark } from "@tapete/judge/score";
import { diagnosesOf, markHtml, markup, type Say } from "@tapete/judge/words";
import type { Labels } from "./labels.js";
import { element } from "./layout.js";

export type Status = "starting" | "checking" | "outOfDate" | "idle";

export function faultyPlaces(mark: Mark): Place[] {
  return diagnosesOf(mark).flatMap(({ fault }) => fault.place ?? []);
}

/** Shows a mark as the feedback page does, but that the link to a line calls `goTo`. */
export function showMark(
  mark: Mark,
  onlyPart: string | undefined,
  interpreter: string,
  say: Say,
  goTo: (place: Place) => void,
): void {
  const places = faultyPlaces(mark);
  const anchorOf = (place: Place): string => `fault-${places.indexOf(place)}`;
  element("mark").innerHTML = markup`${markHtml(mark, { anchorOf }, say, onlyPart)}
<p class="quiet">${say({ kind: "checkedWith", interpreter })}</p>`.source;
  for (const place of places)
    for (const link of document.querySelectorAll(`a[href="#${anchorOf(place)}"]`))
      link.addEventListener("click", (event) => {
        event.preventDefault();
        goTo(place);
      });
  element("result").scrollTop = 0;
}

/** On a narrow screen, the result is below the editor. */
export function revealScore(): void {
  element("mark").firstElementChild!.scrollIntoView({ block: "nearest" });
}

export function showStatus(status: Status, labels: Labels): void {
  const result = element("result");
  if (result.dataset.status === status) return;
  result.dataset.status = status;
  if (status === "idle") {
    // It is out of sight, and tells a screen reader the score.
    element("status").textContent = result.querySelector(".score")?.textContent ?? "";
    return;
  }
  const progress = status !== "outOfDate" && markup`<progress aria-hidden="true"></progress>`;
  element("status").innerHTML = markup`${labels[status]}${progress}`.source;
}
