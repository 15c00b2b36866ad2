import type { End, Place } from "@tapete/judge/model";
import type { Say } from "@tapete/judge/words";
import type { Console } from "../python/run.js";
import { MOST_OUTPUT } from "../worker/protocol.js";
import type { Labels } from "./labels.js";
import { button, element } from "./layout.js";

/** A terminal would act on these, which set a colour or move the cursor. */
// eslint-disable-next-line no-control-regex -- They start with the escape character.
const ESCAPES = /\x1b\[[\d;?]*[a-z]/gi;

/** Shows a run under the editor, and takes what is typed into it. */
export class Terminal implements Console {
  readonly #output = element("output");
  readonly #keyboard = element("keyboard") as HTMLTextAreaElement;
  /** The lines that are typed and not yet read. */
  #ahead: string[] = [];
  #reader: ((text: string) => void) | undefined;
  #length = 0;
  #frame = 0;

  constructor(
    private readonly say: Say,
    private readonly labels: Labels,
    private readonly goTo: (place: Place) => void,
  ) {
    element("end-input").onclick = () => this.#type(this.#keyboard.value, true);
    this.#keyboard.onkeydown = (event) => {
      const isEnd = event.ctrlKey && event.key === "d";
      if (event.isComposing || (event.key !== "Enter" && !isEnd)) return;
      event.preventDefault();
      this.#type(this.#keyboard.value, isEnd);
    };
  }

  open(command: string): void {
    [this.#ahead, this.#reader, this.#length, this.#keyboard.value] = [[], undefined, 0, ""];
    this.#output.replaceChildren();
    element("ending").replaceChildren();
    element("command").textContent = command;
    element("typing").hidden = true;
    element("terminal").hidden = false;
    element("terminal").scrollIntoView({ block: "nearest" });
  }

  close(end: End | undefined, place: Place | undefined): void {
    const { say, labels } = this;
    if (document.activeElement === this.#keyboard) element("screen").focus();
    element("typing").hidden = true;
    const why = end ? ` (${say({ kind: "ended", end })})` : "";
    const ending = end?.cause === "stopped" ? labels.stopped : labels.finished + why;
    const link = place && button(say({ kind: "place", ...place }), () => this.goTo(place));
    element("ending").replaceChildren(`${ending} `, link ?? "");
    this.#scroll();
  }

  /** The place to type stays until the run ends, so that no key is lost between two questions. */
  read(): Promise<string> {
    element("typing").hidden = false;
    this.#keyboard.focus();
    return new Promise((resolve) => {
      this.#reader = resolve;
      this.#handOver();
    });
  }

  print(text: string, kind: "output" | "error" | "typed"): void {
    const plain = text.replace(ESCAPES, "");
    const last = this.#output.lastElementChild;
    if (last?.className === kind && last.textContent.length < MOST_OUTPUT / 10) last.append(plain);
    else
      this.#output.append(
        Object.assign(document.createElement("span"), { className: kind, textContent: plain }),
      );
    this.#length += plain.length;
    while (this.#length > MOST_OUTPUT && this.#output.childElementCount > 1) {
      this.#length -= this.#output.firstElementChild!.textContent.length;
      this.#output.firstElementChild!.remove();
    }
    this.#scroll();
  }

  #type(text: string, isEnd: boolean): void {
    const lines = isEnd && text === "" ? [] : text.replace(/\n$/, "").split("\n");
    this.#ahead.push(...lines.map((line) => `${line}\n`), ...(isEnd ? [""] : []));
    this.#keyboard.value = "";
    this.#handOver();
  }

  #handOver(): void {
    const text = this.#reader && this.#ahead.shift();
    if (text === undefined) return;
    this.print(text, "typed");
    this.#reader!(text);
    this.#reader = undefined;
  }

  #scroll(): void {
    cancelAnimationFrame(this.#frame);
    const screen = element("screen");
    this.#frame = requestAnimationFrame(() => (screen.scrollTop = screen.scrollHeight));
  }
}
