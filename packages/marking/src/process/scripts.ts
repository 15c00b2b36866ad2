// Runs scripts through a driver, in any language, and starts it again whenever one ends it.
//
// A driver reads one script a line. It sends "started", then "ready" or an object that says why
// it is not. For each script it then sends arrays of answers, one answer a step, and a null.
import { MachineError } from "../errors.js";
import type { Allowance } from "./meter.js";
import { endingText, run, type Command, type Control, type Ending } from "./run.js";
import { sandboxUse } from "./sandbox.js";

export interface Driver {
  /** An eager driver sends each answer at once. That is slower, but shows which step hangs. */
  command(isEager: boolean): Command;
  /** What it reads before the scripts. */
  readonly preamble?: string;
  line(steps: readonly string[]): string;
  /** The processor time that makes a step a hang, and the same once one step has hung. */
  readonly patience: readonly [first: number, later: number];
  readonly isAlwaysEager?: boolean;
}

export interface Script {
  /** Once a script has ended the driver, the later ones of its group are not run. */
  readonly group: string;
  readonly steps: readonly string[];
}

export interface Transcript {
  readonly answers: readonly unknown[];
  /** How the driver ended, if it did so in the step after the last answer. */
  readonly ending?: Ending;
}

/** The code under test never got as far as its first script. */
export interface NotReady {
  readonly message: unknown;
  readonly ending: Ending;
}

const TO_LOAD: Allowance = { seconds: 2, idleSeconds: 4 };
/** Past this, a script is run again eagerly, to be timed step by step. */
const FOR_A_SCRIPT: Allowance = { seconds: 0.25, idleSeconds: 1, unreadSeconds: 0.4 };
const WALL_SECONDS = 30;
const IDLE_SECONDS = [4, 0.3] as const;

/** One part's dealings with its drivers. It waits in full for only the first step that hangs. */
export class ScriptRunner {
  #hasWaited = false;

  /** A transcript for each script that was run. */
  async run<S extends Script>(
    driver: Driver,
    scripts: readonly S[],
  ): Promise<Map<S, Transcript> | NotReady> {
    const transcripts = new Map<S, Transcript>();
    let isEager = driver.isAlwaysEager ?? false;
    for (let left = [...scripts]; left.length > 0;) {
      const heard = await this.#listen(driver, left, isEager);
      if ("message" in heard) return heard;
      heard.finished.forEach((answers, index) => transcripts.set(left[index]!, { answers }));
      left = left.slice(heard.finished.length);
      if (left.length === 0) break;
      if (!isEager) {
        isEager = true;
        continue;
      }

      const { answers, ending } = heard;
      this.#hasWaited ||= ending.cause !== "exit";
      // A script that begins with the same steps would end the same way, so it need not be run.
      const fatal = left[0]!.steps.slice(0, answers.length + 1);
      const endedGroups = new Set<string>();
      left = left.filter((script) => {
        if (fatal.every((step, at) => script.steps[at] === step)) {
          transcripts.set(script, { answers, ending });
          endedGroups.add(script.group);
        }
        return !endedGroups.has(script.group);
      });
    }
    return transcripts;
  }

  async #listen(
    driver: Driver,
    scripts: readonly Script[],
    isEager: boolean,
  ): Promise<{ finished: unknown[][]; answers: unknown[]; ending: Ending } | NotReady> {
    const turn = this.#hasWaited ? 1 : 0;
    const forAStep = { seconds: driver.patience[turn], idleSeconds: IDLE_SECONDS[turn] };
    const finished: unknown[][] = [];
    let answers: unknown[] = [];
    let stage = "starting" as "starting" | "loading" | "ready";
    let excuse: unknown;

    function hear(message: unknown, control: Control): void {
      if (stage === "starting") stage = "loading";
      else if (message === "ready") stage = "ready";
      else if (stage === "loading") excuse = message;
      else if (Array.isArray(message)) for (const answer of message) answers.push(answer);
      else {
        finished.push(answers);
        answers = [];
      }
      if (excuse !== undefined || finished.length === scripts.length) control.stop();
      control.allow(stage === "loading" ? TO_LOAD : isEager ? forAStep : FOR_A_SCRIPT);
    }

    const lines = scripts.map(({ steps }) => `${driver.line(steps)}\n`).join("");
    const command = driver.command(isEager);
    const ending = await run(command, {
      input: (driver.preamble ?? "") + lines,
      hear,
      wallSeconds: WALL_SECONDS,
    });
    if (stage === "starting") throw didNotStart(command, ending);
    return stage === "ready" ? { finished, answers, ending } : { message: excuse, ending };
  }
}

/** No student's code has run yet, so the fault is the machine's. */
export function didNotStart({ program }: Command, ending: Ending): MachineError {
  const said = ending.output.trim().split("\n").at(-1);
  const mend =
    sandboxUse().kind === "used" ? ". If the sandbox is the cause, give --no-sandbox" : "";
  return new MachineError(
    `Cannot run ${program}: it ${endingText(ending)} as it started${said ? `, saying: ${said}` : ""}${mend}`,
  );
}
