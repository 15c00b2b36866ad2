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
export class Terminal {
  readonly #output = element("output");
  readonly #keyboard = element("keyboard") as HTMLTextAreaElement;
  #length = 0;
  #frame = 0;

  constructor(private readonly labels: Labels) {}

  /** What it returns is deaf once `signal` aborts, since another run may have begun. */
  open(command: string, signal: AbortSignal): Console {
    element("terminal").hidden = false;
    element("command").textContent = command;
    element("ending").replaceChildren();
    element("typing").hidden = true;
    this.#output.replaceChildren();
    this.#length = 0;
    element("terminal").scrollIntoView({ block: "nearest" });
    return {
      print: (text, kind) => void (signal.aborted || this.#print(text, kind)),
      read: () => this.#read(),
    };
  }

  close(
    end: End | undefined,
    place: Place | undefined,
    say: Say,
    goTo: (place: Place) => void,
  ): void {
    const hadFocus = document.activeElement === this.#keyboard;
    element("typing").hidden = true;
    const ending = end?.cause === "stopped" ? this.labels.stopped : this.labels.finished;
    const why = end && end.cause !== "stopped" ? ` (${say({ kind: "ended", end })})` : "";
    const link = place && button(say({ kind: "place", ...place }), () => goTo(place));
    element("ending").replaceChildren(`${ending}${why} `, link ?? "");
    if (hadFocus) element("screen").focus();
    this.#scroll();
  }

  #print(text: string, kind: "output" | "error" | "typed"): void {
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

  #read(): Promise<string> {
    const keyboard = this.#keyboard;
    element("typing").hidden = false;
    keyboard.value = "";
    keyboard.focus();
    this.#scroll();
    return new Promise((resolve) => {
      const give = (text: string): void => {
        element("screen").focus();
        element("typing").hidden = true;
        this.#print(text, "typed");
        resolve(text);
      };
      element("end-input").onclick = () => give("");
      keyboard.onkeydown = (event) => {
        const isEnd = event.ctrlKey && event.key === "d";
        if (event.isComposing || (event.key !== "Enter" && !isEnd)) return;
        event.preventDefault();
        give(isEnd ? keyboard.value : `${keyboard.value.replace(/\n$/, "")}\n`);
      };
    });
  }

  #scroll(): void {
    cancelAnimationFrame(this.#frame);
    const screen = element("screen");
    this.#frame = requestAnimationFrame(() => (screen.scrollTop = screen.scrollHeight));
  }
}
