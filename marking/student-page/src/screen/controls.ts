import { button, element } from "./layout.js";

export interface Actions {
  check(): void;
  open(files: File[]): void;
  download(): void;
  /** What the student can go back to. */
  versions(): { label: string; restore: () => void }[];
}

/** The keys and the drops are heard before the editor, which would take them for typing. */
export function listen(actions: Actions): void {
  element("check").onclick = () => actions.check();
  element("download").onclick = () => actions.download();
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      claim(event);
      actions.check();
    },
    { capture: true },
  );

  const input = element("open") as HTMLInputElement;
  input.onchange = () => {
    actions.open([...input.files!]);
    // Otherwise, choosing the same file again would be no change.
    input.value = "";
  };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    claim(event);
    if (event.type === "drop") actions.open([...event.dataTransfer.files]);
  };
  addEventListener("dragover", onDrag, { capture: true });
  addEventListener("drop", onDrag, { capture: true });

  const menu = element("versions");
  menu.onclick = () => menu.hidePopover();
  menu.onbeforetoggle = ({ newState }) => {
    if (newState === "open")
      menu.replaceChildren(...actions.versions().map((each) => button(each.label, each.restore)));
  };
}

function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
