import { MOST_OUTPUT, type News } from "./protocol.js";

/** A loop that prints would otherwise send so much that the page never heard Stop. */
const WRITES_PER_TICK = 100;

/** The standard streams of a run. */
export class Streams {
  /** Gives the run what it waits for. */
  answer: (text: string) => void = () => undefined;
  readonly #decoder = new TextDecoder();
  #held = "";
  #writes = 0;

  constructor(
    private readonly typed: string[],
    private readonly report: (news: News) => void,
  ) {}

  /** Whether the page has shown this part of the run already. */
  get isCatchingUp(): boolean {
    return this.typed.length > 0;
  }

  read(): string | Promise<string> {
    if (this.isCatchingUp) return this.typed.shift()!;
    this.flush();
    this.report({ kind: "asks" });
    return new Promise((resolve) => (this.answer = resolve));
  }

  write(bytes: Uint8Array): number {
    if (!this.isCatchingUp) this.#held += this.#decoder.decode(bytes, { stream: true });
    this.#writes++;
    if (this.#writes <= WRITES_PER_TICK) this.#send();
    return bytes.length;
  }

  flush(): void {
    this.#writes = 0;
    this.#send();
  }

  #send(): void {
    if (this.#held) this.report({ kind: "output", text: this.#held.slice(-MOST_OUTPUT) });
    this.#held = "";
  }
}
