// Runs a lab's examples on a student's modules, each script in a new process.
import { loadFailure } from "@tapete/guest";
import type { Answer, Step } from "@tapete/judge/examples";
import {
  isAsHandedOut,
  pickFiles,
  soleProgram,
  stemOf,
  type LabFolder,
  type Picked,
  type Wanted,
} from "@tapete/judge/lab";
import { endOf, IDLE_SECONDS, Source, TIME, unusable, type NotPassed } from "@tapete/judge/model";
import { drive } from "../../process/drive.js";
import type { Control } from "../../process/run.js";
import { compileStep } from "./compile.js";
import type { ExampleJob, ExampleMessage } from "./example-child.js";
import type { Loaded, NodeWork } from "./work.js";

const IMPORTED = /\b(?:from|import)\s*["'](\.[^"']*)["']/g;
const EXPORTED =
  /\bexport\s+(?:default\s+)?(?:async\s+)?(?:function\*?|class|const|let)\s+([\w$]+)/g;

/** What is the same for every student: the files to find, and the examples, compiled. */
export class Prompt {
  readonly wanted: readonly Wanted[];
  readonly #compiled = new Map<string, string | Answer>();

  constructor(folder: LabFolder, used: ReadonlySet<string>) {
    const { files, solution, starter, settings } = folder;
    this.wanted = files.map((name) => {
      const blank = starter.find((file) => file.name === name);
      const model = solution.find((file) => file.name === name) ?? blank;
      const names = Array.from(model?.text.matchAll(EXPORTED) ?? [], (found) => found[1]!).filter(
        (each) => used.has(each),
      );
      const sign = new RegExp(`\\b(function|class|const|let)\\s+(${names.join("|") || "(?!)"})\\b`);
      return {
        name,
        sign,
        ...(folder.runs.length > 0 && soleProgram(folder)),
        isBlank: (source) => blank !== undefined && isAsHandedOut(source, blank, settings),
      };
    });
  }

  /** A step's code or, if it does not compile, its answer. */
  compiled({ code, want }: Step): string | Answer {
    const key = `${want === ""} ${code}`;
    try {
      if (!this.#compiled.has(key)) this.#compiled.set(key, compileStep(code, want !== ""));
    } catch (error) {
      this.#compiled.set(key, {
        kind: "raised",
        text: "",
        outcome: unusable({ kind: "toWork" }, loadFailure(error)),
      });
    }
    return this.#compiled.get(key)!;
  }
}

export class Examples {
  #picked: Map<string, Picked> | undefined;

  constructor(
    private readonly prompt: Prompt,
    private readonly work: NodeWork,
  ) {}

  /** The student's file for one of the lab's, by its name or its part's. */
  fileFor(name: string): Picked {
    this.#picked ??= pickFiles(this.prompt.wanted, this.work.originals(), this.work.notes);
    return [...this.#picked].find(([each]) => stemOf(each) === stemOf(name))![1];
  }

  async run(steps: readonly Step[]): Promise<Answer[]> {
    const loaded = new Map<string, Loaded>();
    const planned: (string | Answer)[] = [];
    for (const step of steps)
      planned.push((await this.#importsOf(step, loaded)) ?? this.prompt.compiled(step));
    const all = [...loaded.values()];
    const job: ExampleJob = {
      isGuarded: true,
      compiled: Object.fromEntries(
        all.flatMap(({ job: { compiled = {} } }) => Object.entries(compiled)),
      ),
      barred: all.flatMap(({ job: { barred = [] } }) => barred),
      paths: Object.fromEntries(
        [...loaded].map(
          ([
            specifier,
            {
              job: { path },
            },
          ]) => [specifier, path],
        ),
      ),
      steps: planned.map((each) => (typeof each === "string" ? each : "")),
    };
    const absence = all.find((each) => each.absence)?.absence;

    const answers: Answer[] = [];
    function awaitNext(control: Control): void {
      const next = steps[answers.length];
      if (!next) return control.stop();
      const seconds =
        Math.max(next.seconds, TIME.node.leastForAnExample) +
        (/\bimport\b/.test(next.code) ? TIME.node.toImport : 0);
      control.allow({ seconds, idleSeconds: IDLE_SECONDS[0] });
    }
    this.work.restore();
    const ending = await drive(this.work.command("example-child.js"), {
      input: JSON.stringify(job),
      started: awaitNext,
      hear: (message, control) => {
        const own = planned[answers.length]!;
        answers.push(
          typeof own === "string"
            ? this.#answerOf(steps[answers.length]!, message as ExampleMessage, absence)
            : own,
        );
        awaitNext(control);
      },
    });
    return answers.length < steps.length
      ? [...answers, { kind: "ended", end: endOf(ending) }]
      : answers;
  }

  /** Adds the student's files that a step imports. Resolves to the step's answer if one cannot be used. */
  async #importsOf({ code }: Step, loaded: Map<string, Loaded>): Promise<Answer | undefined> {
    for (const [, specifier = ""] of code.matchAll(IMPORTED)) {
      const name = this.prompt.wanted.find(
        (file) => `./${stemOf(file.name)}` === stemOf(specifier),
      )?.name;
      if (name === undefined) continue;
      const file = this.fileFor(name);
      const result = file instanceof Source ? await this.work.load(file) : file;
      if ("status" in result)
        return { kind: "raised", text: name, outcome: result, unusable: name };
      loaded.set(specifier, result);
    }
    return undefined;
  }

  #answerOf({ want }: Step, message: ExampleMessage, absence: NotPassed | undefined): Answer {
    const returned = (value: string | undefined): Answer => {
      // Below a call that only prints, the prompt's own "undefined" may be left out.
      const isUnasked =
        value === "undefined" && message.printed !== "" && !want.endsWith("undefined\n");
      const shown = value === undefined || isUnasked ? "" : `${value}\n`;
      return {
        kind: "returned",
        output: message.printed + shown,
        shown,
        hasValue: shown !== "",
        seconds: message.seconds,
      };
    };
    if (!("threw" in message)) return returned(message.value);
    if (want.startsWith("Uncaught ") && message.threw.kind === "threw")
      return returned(`Uncaught ${message.text}`);
    const { cause, place } = this.work.explain(message);
    return {
      kind: "raised",
      text: `${message.text}\n`,
      outcome: absence ?? unusable({ kind: "toWork" }, cause, place),
    };
  }
}
