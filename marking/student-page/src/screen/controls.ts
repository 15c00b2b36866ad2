import { element } from "./layout.js";

export interface Actions {
  check(): void;
  run(): void;
  stop(): void;
  open(files: File[]): void;
  download(): void;
  /** Fills the menu of what the student can go back to. */
  listVersions(): Promise<void>;
}

/** The keys and the drops are heard before the editor, which would take them for typing. */
export function listen(actions: Actions): void {
  element("check").onclick = () => actions.check();
  element("run").onclick = () => actions.run();
  element("stop").onclick = () => actions.stop();
  element("hide").onclick = () => {
    actions.stop();
    element("terminal").hidden = true;
  };
  element("download").onclick = () => actions.download();
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      claim(event);
      if (event.shiftKey) actions.run();
      else actions.check();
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
    menu.replaceChildren();
    if (newState === "open") void actions.listVersions();
  };
}

function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
