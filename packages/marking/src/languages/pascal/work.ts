import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MachineError } from "../../errors.js";
import type { Source } from "../../hand-in/hand-in.js";
import { starterFile } from "../../hand-in/pick.js";
import { nearMiss } from "../../near-miss.js";
import { endOf, type Cause } from "../../outcome/cause.js";
import { review, unusable, type Outcome, type Place, type Remark } from "../../outcome/outcome.js";
import { endingText, type Ending } from "../../process/run.js";
import { shipped } from "../../shipped.js";
import { fpc, type Build, type Files, type Message } from "./fpc.js";
import { crashOf } from "./run-time-errors.js";
import { codeOf, identifiersIn } from "./source-text.js";

/** Each takes something that students write and the others refuse. */
const MODES = ["-Mfpc", "-Mdelphi", "-Mtp", "-Mobjfpc"];
const SUPPORT = [
  "crt",
  "tapete_io",
  "tapete_heap",
  "tapete_game",
  "tapete_screen",
  "tapete_spy",
  "tapete_units",
];
const MOST_WARNINGS = 4;
const DISK_TROUBLE = /disk full|no space|can't (create|write)|error while writing/i;

/** These name a line, but a disk that is full for a moment gives them too. */
const NOT_OF_THE_TEXT =
  /raised exception internally|while linking|internal error|Compilation aborted/i;

export const TYPES = "u_tipo.pas";
export const DRIVER = "tapete_units.pas";

export function ourFile(path: string): Buffer {
  return readFileSync(shipped(`drivers/pascal/${path}`));
}

/** A student's Pascal files, and the builds that are made of them in a scratch folder. */
export class PascalWork {
  readonly #scratch: string;
  readonly #sources: ReadonlyMap<string, Source>;
  #builds = 0;
  #typesChosen: Promise<void> | undefined;
  #machineTried: Promise<void> | undefined;
  /** Whether the student's U_Tipo had to give way to ours. */
  hasOurTypes = false;

  /** `sources` go by the names under which the compiler will look for them. */
  constructor(scratch: string, sources: ReadonlyMap<string, Source>) {
    this.#scratch = scratch;
    this.#sources = sources;
  }

  /** Each of the student's files, as the compiler gets it. */
  files(): Map<string, Buffer> {
    return new Map([...this.#sources].map(([name, { compilable }]) => [name, compilable]));
  }

  /** Builds the student's files, with `changed` in place of some, in the first mode that can. */
  async build(main: string, flags: readonly string[], changed: Files = new Map()): Promise<Build> {
    await (this.#typesChosen ??= this.#chooseTypes());
    const files = new Map([...this.files(), ...changed]);
    if (this.hasOurTypes) files.delete(TYPES);
    const build = await this.#inAnyMode(files, main, flags);
    if (build.program) return build;
    if (DISK_TROUBLE.test(build.ending.output)) throw cannotBuild(build);
    const [error] = build.errors;
    if (error && !NOT_OF_THE_TEXT.test(error.text)) {
      await (this.#machineTried ??= this.#tryMachine());
      return build;
    }
    // The machine may have recovered since, so it is tried afresh, and then so is the build.
    await this.#tryMachine();
    return this.#inAnyMode(files, main, flags);
  }

  isTheirs(message: Message | undefined): boolean {
    return (
      message !== undefined &&
      this.#sources.has(message.file) &&
      !NOT_OF_THE_TEXT.test(message.text)
    );
  }

  /** What every check of a part gets when `file` does not build. */
  notCompiled(file: Source, { errors: [error], ending }: Build): Outcome {
    if (!error || !this.isTheirs(error)) {
      const silence: Cause =
        ending.cause === "exit" ? { kind: "doesNotLink" } : { kind: "ended", end: endOf(ending) };
      const cause: Cause = error ? { kind: "error", text: error.text } : silence;
      return review({ kind: "cannotBuild", path: file.path, cause });
    }
    const place = this.#place(error)!;
    const unit = /^Can't find unit (\w+)/.exec(error.text)?.[1];
    const isLabUnit = (name: string): boolean =>
      nearMiss(name, ["U_Tipo", "UPiCov", "UPiCop"]) !== undefined;
    if (unit !== undefined && !isLabUnit(unit))
      return review({ kind: "absentUnit", path: place.file, unit });
    if (this.hasOurTypes && /^Identifier|^Unknown record field/i.test(error.text))
      return review({
        kind: "needsOwnTypes",
        path: place.file,
        unit: "U_Tipo",
        cause: { kind: "error", text: error.text },
      });

    return unusable({ kind: "toCompile", file: file.path }, this.#causeOf(error), place);
  }

  warningsOf({ warnings }: Build, file: string): Remark[] {
    // An unwritten function is reported as such already.
    const isUnwritten = this.#sources.get(file)?.text.includes("RunError(211)");
    return warnings
      .filter((warning) => warning.file === file)
      .filter(({ line }, at, all) => all[at - 1]?.line !== line)
      .filter(({ text }) => !(isUnwritten && text.startsWith("Function result does not")))
      .slice(0, MOST_WARNINGS)
      .map((warning) => ({ ...this.#place(warning)!, message: warning.text }));
  }

  /** What stopped a program, and the innermost line of the student's that it was on, outside `except`. */
  crash(
    ending: Ending,
    except: readonly string[] = [],
  ): { cause: Cause; place: Place | undefined } {
    const { cause, frames } = crashOf(ending);
    const places = frames
      .filter(({ file }) => !except.includes(file))
      .map((frame) => this.#place(frame));
    return { cause, place: places.find((place) => place) };
  }

  async #inAnyMode(files: Files, main: string, flags: readonly string[]): Promise<Build> {
    const all = new Map([
      [TYPES, starterFile("solitaire", "U_Tipo.pas").bytes],
      ...files,
      ...SUPPORT.map((name) => [`${name}.pas`, ourFile(`${name}.pas`)] as const),
    ]);
    let best: Build | undefined;
    for (const mode of MODES) {
      const build = await fpc(join(this.#scratch, String(++this.#builds)), all, main, [
        mode,
        ...flags,
      ]);
      // A mode cannot mend our own files, which set theirs.
      if (!this.isTheirs(build.errors[0])) return build;
      // The mode that reads furthest is the one that the student wrote in.
      if (!best || build.errors[0]!.line > best.errors[0]!.line) best = build;
    }
    return best!;
  }

  /** The student's U_Tipo stays if it is the statement's, or serves our own unit as well. */
  async #chooseTypes(): Promise<void> {
    const theirs = this.#sources.get(TYPES)?.compilable;
    const bare = (source: Buffer): string => codeOf(source).replace(/\s/g, "").toLowerCase();
    if (!theirs || bare(theirs) === bare(starterFile("solitaire", "U_Tipo.pas").bytes)) return;
    if ((await this.#buildOurUnit([[TYPES, theirs]])).program) return;
    await (this.#machineTried ??= this.#tryMachine());
    this.hasOurTypes = true;
  }

  /** Before anything is blamed on a student, the same machine has to build what is known to be right. */
  async #tryMachine(): Promise<void> {
    const build = await this.#buildOurUnit([]);
    if (!build.program) throw cannotBuild(build);
  }

  #buildOurUnit(others: [string, Buffer][]): Promise<Build> {
    const files = new Map([["upicov.pas", ourFile("stand-ins/upicov.pas")], ...others]);
    return this.#inAnyMode(files, DRIVER, []);
  }

  #place({ file, line }: Pick<Message, "file" | "line">): Place | undefined {
    return this.#sources.get(file)?.place(line);
  }

  #causeOf({ file, text }: Message): Cause {
    const [, problem, name = ""] =
      /^(Forward declaration not solved|Identifier not found) "(\w+)/.exec(text) ?? [];
    const sources = problem?.startsWith("Forward")
      ? [this.#sources.get(file)!]
      : [...this.#sources.values()];
    const others = sources
      .flatMap(({ compilable }) => [...identifiersIn(compilable)])
      .filter((other) => other.toLowerCase() !== name.toLowerCase());
    const miss = problem && nearMiss(name, others);
    if (!miss) return { kind: "error", text };
    return problem.startsWith("Forward")
      ? { kind: "misspelt", text, written: miss, meant: name }
      : { kind: "misspelt", text, written: undefined, meant: miss };
  }
}

function cannotBuild({ ending }: Build): MachineError {
  const said = ending.output.trim().split("\n")[0] || `it ${endingText(ending)}`;
  return new MachineError(`Free Pascal cannot build a correct program on this machine: ${said}`);
}
