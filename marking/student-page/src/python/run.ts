import type { End } from "@tapete/judge/model";
import { endBy, type Program, type Stack } from "../worker/protocol.js";
import type { Pythons } from "./pythons.js";

export interface Console {
  print(text: string, kind: "output" | "error"): void;
  /** Resolves to what is typed, with its line end, or to no text at the end of the input. */
  read(): Promise<string>;
}

/** How a run ended. After an error or a stop, it has the lines that it was in. */
export interface RunEnd {
  readonly end: End | undefined;
  readonly stack: Stack;
}

/**
 * Runs a program in a Python of its own. Python can wait for input only in a browser that can
 * suspend WebAssembly. In any other, each line that is typed replays the program from its start.
 */
export async function runInTerminal(
  pythons: Pythons,
  program: Program,
  console: Console,
  signal: AbortSignal,
): Promise<RunEnd> {
  const canWait = "Suspending" in WebAssembly;
  const seed = canWait ? undefined : Math.floor(Math.random() * 2 ** 32);
  const typed: string[] = [];
  const stopped = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));
  for (;;) {
    const taking = pythons.take();
    void stopped.then(async () => (await taking).end()).catch(() => undefined);
    const worker = await Promise.race([taking, stopped]);
    if (!worker) return { end: endBy("stopped"), stack: [] };
    let stack: Stack = [];
    let hasFailed = false;
    let reading: Promise<string> | undefined;
    const obeying = worker.obey({ kind: "run", ...program, typed, seed }, (news) => {
      pythons.prepare();
      if (news.kind === "stack") stack = news.stack;
      if (news.kind === "error") hasFailed = true;
      if (news.kind === "output" || news.kind === "error") console.print(news.text, news.kind);
      if (news.kind !== "asks") return;
      if (canWait) return void console.read().then((text) => worker.type(text));
      reading = console.read();
      worker.end();
    });
    const end = await obeying;
    worker.end();
    pythons.prepare();
    const text = reading && (await Promise.race([reading, stopped]));
    if (text === undefined) return { end, stack: end || hasFailed ? stack : [] };
    typed.push(text);
  }
}
