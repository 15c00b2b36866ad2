/** Brings the picture and its buttons into view, where a narrow window has scrolled them away. */
export function showStage(): void {
  for (const stage of document.querySelectorAll(".stage"))
    stage.scrollIntoView({ block: "nearest" });
}
