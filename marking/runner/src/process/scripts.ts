// Runs scripts through a driver, in any language, and starts it again whenever one ends it.
//
// A driver reads one script a line. Once started, it sends "ready" or an object that says why it
// is not. For each script it then sends arrays of answers, one answer a step, and a null.
import type { Driver, NotReady, Script, Transcript } from "@tapete/judge/containers";
import { IDLE_SECONDS, TIME, type Ending } from "@tapete/judge/model";
import { drive } from "./drive.js";
import type { Command, Control } from "./run.js";

export interface ScriptProgram {
  /** An eager driver sends each answer at once. That is slower, but shows which step hangs. */
  command(isEager: boolean): Command;
  /** What it reads before the scripts. */
  readonly preamble?: string;
  /** The processor time that makes a step a hang, and the same once one step has hung. */
  readonly patience: readonly [first: number, later: number];
}

/** One part's dealings with its drivers. It waits in full for only the first step that hangs. */
export class ScriptRunner {
  #hasWaited = false;

  driver(program: ScriptProgram): Driver {
    return { run: (scripts) => this.#run(program, scripts) };
  }

  async #run<S extends Script>(
    program: ScriptProgram,
    scripts: readonly S[],
  ): Promise<Map<S, Transcript> | NotReady> {
    const transcripts = new Map<S, Transcript>();
    let isEager = false;
    for (let left = [...scripts]; left.length > 0;) {
      const heard = await this.#listen(program, left, isEager);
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
    program: ScriptProgram,
    scripts: readonly Script[],
    isEager: boolean,
  ): Promise<{ finished: unknown[][]; answers: unknown[]; ending: Ending } | NotReady> {
    const turn = this.#hasWaited ? 1 : 0;
    const forAStep = { seconds: program.patience[turn], idleSeconds: IDLE_SECONDS[turn] };
    const finished: unknown[][] = [];
    let answers: unknown[] = [];
    let isReady = false as boolean;
    let excuse: unknown;

    function hear(message: unknown, control: Control): void {
      if (message === "ready") isReady = true;
      else if (!isReady) excuse = message;
      else if (Array.isArray(message)) for (const answer of message) answers.push(answer);
      else {
        finished.push(answers);
        answers = [];
      }
      if (excuse !== undefined || finished.length === scripts.length) control.stop();
      control.allow(!isReady ? TIME.toLoad : isEager ? forAStep : TIME.script);
    }

    const lines = scripts.map(({ steps }) => `${steps.join(" ")}\n`).join("");
    const ending = await drive(program.command(isEager), {
      input: (program.preamble ?? "") + lines,
      started: (control) => control.allow(TIME.toLoad),
      hear,
      wallSeconds: TIME.wall.containersOrGame,
    });
    return isReady ? { finished, answers, ending } : { message: excuse, ending };
  }
}
