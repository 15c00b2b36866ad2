// Finds the top-level statements that keep a module from loading: test code, as a rule.
import { TIME, type Ending } from "@tapete/judge/model";
import { drive } from "../../process/drive.js";
import type { Command } from "../../process/run.js";
import type { Statement } from "./guard-statements.js";
import { isOfTheText, type Thrown } from "./values.js";

/** What a process says of its statements, when it is asked only to load a module. */
export type LoadMessage =
  "ready" | { readonly entered: Statement } | (Thrown & { readonly statement?: Statement });

export interface Skipped {
  readonly statement: Statement;
  readonly why: Thrown | Ending;
}

export interface TopLevel {
  /** Those that hang, wait or end the process, and so must never start. */
  readonly barred: readonly Statement[];
  /** Those, and the ones that throw. */
  readonly skipped: readonly Skipped[];
}

const MOST_BARRED = 8;

/** Loads a module until it gets to its end, barring one more statement each time that it does not. */
export async function tryTopLevel(
  command: Command,
  inputFor: (barred: readonly Statement[]) => string,
): Promise<TopLevel | { failure: Thrown | Ending }> {
  const fatal: Skipped[] = [];
  for (;;) {
    const barred = fatal.map(({ statement }) => statement);
    const thrown: Skipped[] = [];
    let latest: Statement | undefined;
    let failure: Thrown | undefined;
    let isReady = false;
    const ending = await drive(command, {
      input: inputFor(barred),
      started: (control) => control.allow(TIME.toLoad),
      hear(heard, control) {
        const message = heard as LoadMessage;
        control.allow(TIME.node.statement);
        if (message === "ready") isReady = true;
        else if ("entered" in message) latest = message.entered;
        else if (message.statement) thrown.push({ statement: message.statement, why: message });
        else failure = message;
        if (isReady || failure) control.stop();
      },
    });
    if (isReady) return { barred, skipped: [...fatal, ...thrown] };
    if (!latest || fatal.length === MOST_BARRED || (failure && isOfTheText(failure)))
      return { failure: failure ?? ending };
    fatal.push({ statement: latest, why: failure ?? ending });
  }
}
