// Runs a lab's examples on a student's units, by making a program of them.
import type { Answer, Raised, Step } from "@tapete/judge/examples";
import {
  endOf,
  Source,
  TIME,
  unusable,
  type Cause,
  type Ending,
  type NotPassed,
  type Place,
} from "@tapete/judge/model";
import { drive } from "../../process/drive.js";
import { refill } from "../afresh.js";
import type { Builder } from "./builder.js";
import { lackOf } from "./dialect.js";
import type { Build, Files } from "./fpc.js";
import { fileOf } from "./lab.js";
import { codeOf, textOf, unitsUsedIn } from "./source-text.js";

export const DECLARATION = /^\s*(uses|const|type|var|function|procedure)\b/i;

const MAIN = "tapete_main.pas";
const DECLARED: Answer = { kind: "returned", output: "", shown: "", hasValue: false };
/** These change what `Integer` and `string` are, so the program needs them if a unit has them. */
const DIRECTIVES = /\{\$(mode\s+\w+|H\+)\s*\}/gi;

type Heard = { entered: number } | { printed: string; value: string };
/** The answers that are known so far, by the step's index. */
type Answers = Map<number, Answer>;

export class Examples {
  /** By the program's text. Many checks begin alike, and a diagnosis runs its steps again. */
  readonly #builds = new Map<string, Promise<Build>>();
  #emptied: Files = new Map();

  constructor(private readonly builder: Builder) {}

  async run(steps: readonly Step[]): Promise<Answer[]> {
    const answers: Answers = new Map();
    const build = await this.#buildWhatCan(steps, answers);
    steps.forEach(({ code }, at) => {
      if (DECLARATION.test(code) && !answers.has(at)) answers.set(at, DECLARED);
    });

    // A step that crashes is left out of the next run, as a prompt would go on after it.
    const crashed: number[] = [];
    while (answers.size < steps.length) {
      const { at, ending } = await runOnce(this.builder.afresh(build), steps, crashed, answers);
      if (at === undefined) return this.#unloaded(steps, ending);
      if (answers.has(at) && answers.size === steps.length) break;
      if (ending.cause !== "exit" || answers.has(at)) {
        const before = steps.slice(0, at).map((_, index) => answers.get(index)!);
        return [...before, { kind: "ended", end: endOf(ending) }];
      }
      const { cause, place } = this.builder.crash(ending);
      answers.set(at, raised(cause, place));
      crashed.push(at);
    }
    return steps.map((_, at) => answers.get(at)!);
  }

  /** Leaves out each step that does not compile, which gets its answer here. */
  async #buildWhatCan(steps: readonly Step[], answers: Answers): Promise<Build> {
    for (const [at, step] of steps.entries()) {
      for (const unit of unitsOf(step)) {
        const file = this.builder.handedIn(unit);
        if (file && !(file instanceof Source)) answers.set(at, unusableFile(unit, file));
      }
    }
    for (;;) {
      const left = [...steps.entries()].filter(([at]) => !answers.has(at));
      const sources = this.#sourcesUsedBy(left.map(([, step]) => step));
      const lines = programOf(left, sources);
      const build = await this.#build(lines.map(({ text }) => text).join("\n"));
      if (build.program) return build;

      const [error] = build.errors;
      const at = error?.file === MAIN ? lines[error.line - 1]?.step : undefined;
      if (error && at !== undefined) {
        answers.set(at, raised(causeOf(error.text, sources), undefined));
        continue;
      }
      // The fault is in a unit, so the step that brings it in is left out.
      const using = left.filter(([, step]) => unitsOf(step).length > 0);
      const blamed =
        using.find(([, step]) => unitsOf(step).some((unit) => fileOf(unit) === error?.file)) ??
        using.at(-1) ??
        left.at(-1)!;
      const own = this.#sourcesUsedBy([blamed[1]]);
      const source =
        own.find(({ name }) => fileOf(name) === error?.file) ?? own.at(-1) ?? new Source(MAIN, "");
      answers.set(blamed[0], unusableFile(source.name, this.builder.notCompiled(source, build)));
    }
  }

  #build(text: string): Promise<Build> {
    if (!this.#builds.has(text))
      this.#builds.set(
        text,
        this.builder.build(
          MAIN,
          ["-gtttt"],
          new Map([...this.#emptied, [MAIN, Buffer.from(text)]]),
        ),
      );
    return this.#builds.get(text)!;
  }

  /** The program ended in some unit's last block, which is where test code gets left. */
  async #unloaded(steps: readonly Step[], ending: Ending): Promise<Answer[]> {
    const emptied = this.builder.withoutLastBlocks(steps.flatMap(unitsOf));
    const fresh = [...emptied.keys()].filter((file) => !this.#emptied.has(file));
    if (fresh.length === 0) {
      const source = this.#sourcesUsedBy(steps).at(-1) ?? new Source(MAIN, "");
      return steps.map(() => unusableFile(source.name, this.builder.notLoaded(source, ending)));
    }
    for (const source of fresh.map((file) => this.builder.handedIn(file)))
      if (source instanceof Source) this.builder.quietened.add(source);
    this.#emptied = new Map([...this.#emptied, ...emptied]);
    this.#builds.clear();
    return this.run(steps);
  }

  #sourcesUsedBy(steps: readonly Step[]): Source[] {
    return steps
      .flatMap(unitsOf)
      .map((unit) => this.builder.handedIn(unit))
      .filter((file) => file instanceof Source);
  }
}

function unitsOf({ code }: Step): string[] {
  return /^\s*uses\b/i.test(code) ? unitsUsedIn(`${codeOf(Buffer.from(code))};`) : [];
}

/** Each line of the program, with the step that it comes from. */
function programOf(
  steps: readonly (readonly [number, Step])[],
  used: readonly Source[],
): { text: string; step?: number }[] {
  const units = new Map(
    steps.flatMap(([at, step]) => unitsOf(step).map((unit) => [unit.toLowerCase(), at] as const)),
  );
  const directives =
    used.findLast(({ text }) => text.match(DIRECTIVES))?.text.match(DIRECTIVES) ?? [];
  const from = (step: number, text: string): { text: string; step: number }[] =>
    text.split("\n").map((line) => ({ text: line, step }));

  const declarations = steps
    .filter(([, step]) => DECLARATION.test(step.code) && unitsOf(step).length === 0)
    .flatMap(([at, { code }]) => from(at, isStatement(code) ? code : `${code}\n;`));
  const statements = steps
    .filter(([, { code }]) => !DECLARATION.test(code))
    .flatMap(([at, { code, want }]) => {
      const body =
        want === "" || isStatement(code)
          ? code
          : `System.WriteLn(Tapete_Examples.Shown, ${code}\n)`;
      return from(
        at,
        `if Tapete_Examples.Enters(${at}) then begin ${body}\n; Tapete_Examples.Leaves end;`,
      );
    });
  return [
    { text: `${directives.join("")}{$modeswitch result} uses Tapete_Io, Tapete_Examples` },
    ...[...units].map(([unit, step]) => ({ text: `, ${unit}`, step })),
    { text: ";" },
    ...declarations,
    { text: "begin" },
    ...statements,
    { text: "end." },
  ];
}

function isStatement(code: string): boolean {
  return codeOf(Buffer.from(code)).trimEnd().endsWith(";");
}

/** Resolves to the step that the program was last in, if it got to any. */
async function runOnce(
  { program, scratch, files }: ReturnType<Builder["afresh"]>,
  steps: readonly Step[],
  leftOut: readonly number[],
  answers: Answers,
): Promise<{ at: number | undefined; ending: Ending }> {
  refill(scratch.folder, files);
  const command = { program, args: [`,${leftOut.join()},`], scratch };
  let at: number | undefined;
  let start = 0;
  const ending = await drive(command, {
    started: (control) => control.allow(TIME.toLoad),
    hear(heard, control) {
      const message = heard as Heard;
      if ("entered" in message) {
        [at, start] = [message.entered, performance.now()];
        control.allow({ ...TIME.toLoad, seconds: steps[at]?.seconds ?? 0 });
      } else if (at !== undefined) {
        const [printed, shown] = [message.printed, message.value].map((text) =>
          textOf(text).replaceAll("\r\n", "\n"),
        ) as [string, string];
        answers.set(at, {
          kind: "returned",
          output: printed + shown,
          shown,
          hasValue: shown !== "",
          seconds: (performance.now() - start) / 1000,
        });
      }
    },
  });
  return { at, ending };
}

function causeOf(error: string, used: readonly Source[]): Cause {
  const name = /^Identifier not found "(\w+)"/.exec(error)?.[1];
  if (name === undefined) return { kind: "error", text: error };
  return lackOf(undefined, Buffer.concat(used.map(({ compilable }) => compilable)), name);
}

function raised(cause: Cause, place: Place | undefined): Raised {
  return {
    kind: "raised",
    text: JSON.stringify(cause),
    outcome: unusable({ kind: "toWork" }, cause, place),
  };
}

function unusableFile(name: string, outcome: NotPassed): Raised {
  return { kind: "raised", text: name, outcome, unusable: name };
}
