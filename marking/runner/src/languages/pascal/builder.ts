// A student's Pascal files, and the builds that are made of them in a scratch folder.
import { join } from "node:path";
import { byImportName, type Picked } from "@tapete/judge/lab";
import {
  endOf,
  isInconclusive,
  MachineError,
  nearMiss,
  review,
  unusable,
  type Cause,
  type Ending,
  type HandIn,
  type Note,
  type NotPassed,
  type Place,
  type Remark,
  type Source,
} from "@tapete/judge/model";
import { endingText } from "@tapete/judge/words";
import type { Scratch } from "../../process/run.js";
import type { Contents } from "../afresh.js";
import { fpc, type Build, type Files, type Message } from "./fpc.js";
import { fileOf, ourFile, withNames, type PascalLab } from "./lab.js";
import { crashOf } from "./run-time-errors.js";
import { identifiersIn, isSameCode, withoutInitialisation } from "./source-text.js";

/** Each takes something that students write and the others refuse. */
const MODES = ["-Mfpc", "-Mdelphi", "-Mtp", "-Mobjfpc"];
const SUPPORT = [
  "crt",
  "tapete_io",
  "tapete_heap",
  "tapete_deal",
  "tapete_game",
  "tapete_screen",
  "tapete_examples",
  "tapete_windows",
];
const DECK_PROBE = "tapete_deck.pas";
const MOST_WARNINGS = 4;
const DISK_TROUBLE = /disk full|no space|can't (create|write)|error while writing/i;
/** These name a line, but a disk that is full for a moment gives them too. */
const NOT_OF_THE_TEXT =
  /raised exception internally|while linking|internal error|Compilation aborted/i;
/** What Turbo Pascal's System and Dos units have, and Free Pascal's lack. */
const TURBO_PASCAL =
  /^Identifier not found "(MemAvail|MaxAvail|Mark|Release|Heap(Org|Ptr|End|Error)|Free(List|Zero)|Mem[WL]?|PortW?|Seg(0040|A000|B000|B800)|PrefixSeg|SelectorInc|Test808[67]|SaveInt\w\w|Ovr[A-Z]\w+)"/i;

export class Builder {
  #builds = 0;
  #deckChosen: Promise<void> | undefined;
  #machineTried: Promise<void> | undefined;
  /** The student's unit of the deck, if it had to give way to ours. */
  changedDeck: Source | undefined;
  /** The units that ran only without their last block. */
  readonly quietened = new Set<Source>();

  /** `sources` and `picked` go by the names under which the compiler will look for them. */
  constructor(
    readonly lab: PascalLab,
    private readonly scratch: Scratch,
    private readonly sources: ReadonlyMap<string, Source>,
    private readonly picked: ReadonlyMap<string, Picked> = sources,
  ) {}

  static of(
    lab: PascalLab,
    handIn: HandIn,
    picked: Map<string, Picked>,
    scratch: Scratch,
  ): Builder {
    const byFile = <T>(files: Map<string, T>): Map<string, T> =>
      new Map([...files].map(([name, file]) => [fileOf(name), file]));
    return new Builder(lab, scratch, byFile(byImportName(handIn, picked)), byFile(picked));
  }

  /** A file that the lab asks for, by its name or its unit's. */
  handedIn(name: string): Picked | undefined {
    return this.picked.get(fileOf(name));
  }

  /** Each of the student's files, as the compiler gets it. Of those that were given, only the deck's may stay. */
  files(): Map<string, Uint8Array> {
    const stays = (name: string): boolean =>
      !this.lab.given.has(name) || (name === this.#deckFile() && !this.changedDeck);
    return new Map(
      [...this.sources]
        .filter(([name]) => stays(name))
        .map(([name, { compilable }]) => [name, compilable]),
    );
  }

  /** Those of some units that have a last block, with that block emptied. */
  withoutLastBlocks(units: readonly string[]): Map<string, Uint8Array> {
    const quiet = units.flatMap((unit) => {
      const bytes = this.sources.get(fileOf(unit))?.compilable;
      const emptied = bytes && withoutInitialisation(bytes);
      return emptied && Buffer.compare(emptied, bytes) !== 0
        ? [[fileOf(unit), emptied] as const]
        : [];
    });
    return new Map(quiet);
  }

  /** Adds the notes that its builds gave rise to, in an order that no race decides. */
  tellOf(notes: Note[]): void {
    for (const source of this.sources.values())
      if (this.quietened.has(source)) notes.push({ kind: "lastBlockLeftOut", path: source.path });
    if (this.changedDeck) notes.push({ kind: "givenFileChanged", path: this.changedDeck.path });
  }

  /** Resolves once it is known whose unit of the deck is used. */
  ready(): Promise<void> {
    return (this.#deckChosen ??= this.#chooseDeck());
  }

  /** Builds the student's files, with `changed` beside them or in their place, in the first mode that can. */
  async build(main: string, flags: readonly string[], changed: Files): Promise<Build> {
    await this.ready();
    const files = new Map([...this.files(), ...changed]);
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

  /** How to run what was built, in a folder of its own that starts with the work's files alone. */
  afresh({ program, scratch }: Build): { program: string; scratch: Scratch; files: Contents } {
    const folder = `${scratch.folder}-run`;
    return {
      program: program!,
      scratch: { ...scratch, folder },
      files: [...this.lab.given, ...this.files()],
    };
  }

  isTheirs(message: Message | undefined): boolean {
    return (
      message !== undefined && this.files().has(message.file) && !NOT_OF_THE_TEXT.test(message.text)
    );
  }

  /** What every check of a part gets when `file` does not build. */
  notCompiled({ path }: Source, { errors: [error], ending }: Build): NotPassed {
    if (!error || !this.isTheirs(error)) {
      const silence: Cause =
        ending.cause === "exit" ? { kind: "doesNotLink" } : { kind: "ended", end: endOf(ending) };
      const where = error && this.lab.given.has(error.file) ? `${error.file}(${error.line}) ` : "";
      return review({
        kind: "cannotBuild",
        path,
        cause: error ? { kind: "error", text: where + error.text } : silence,
      });
    }
    const place = this.#place(error)!;
    const unit = /^Can't find unit (\w+)/.exec(error.text)?.[1];
    const labUnits = [...this.lab.given.keys(), ...this.picked.keys()].map((file) =>
      file.replace(/\.pas$/, ""),
    );
    if (unit !== undefined && !labUnits.includes(unit) && nearMiss(unit, labUnits) === undefined)
      return review({ kind: "absentUnit", path: place.file, unit });
    const name = TURBO_PASCAL.exec(error.text)?.[1];
    if (name !== undefined)
      return review({ kind: "turboPascalName", path: place.file, line: place.line, name });
    if (this.changedDeck && /^Identifier|^Unknown record field/i.test(error.text))
      return review({
        kind: "needsOwnTypes",
        path: place.file,
        unit: this.changedDeck.name,
        cause: { kind: "error", text: error.text },
      });
    return unusable({ kind: "toCompile", file: path }, this.#causeOf(error), place);
  }

  /** What every check of a part gets when a program ends in the last block of `file`. */
  notLoaded({ path }: Source, ending: Ending): NotPassed {
    if (isInconclusive(ending))
      return review({ kind: "inconclusiveLoad", path, end: endOf(ending) });
    const { cause, place } = this.crash(ending);
    return unusable({ kind: "toLoad", file: path }, cause, place);
  }

  warningsOf({ warnings }: Build, file: string): Remark[] {
    // An unwritten function is reported as such already.
    const isUnwritten = this.sources.get(file)?.text.includes("RunError(211)");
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
      ...this.lab.given,
      ...files,
      ...SUPPORT.map((name) => [`${name}.pas`, ourFile(`${name}.pas`)] as const),
    ]);
    let best: Build | undefined;
    for (const mode of MODES) {
      const folder = join(this.scratch.folder, String(++this.#builds));
      const build = await fpc({ ...this.scratch, folder }, all, main, [mode, ...flags]);
      // A mode cannot mend our own files, which set theirs.
      if (!this.isTheirs(build.errors[0])) return build;
      // The mode that reads furthest is the one that the student wrote in.
      if (!best || build.errors[0]!.line > best.errors[0]!.line) best = build;
    }
    return best!;
  }

  #deckFile(): string | undefined {
    const names = this.lab.folder.settings.deck;
    return names ? fileOf(names.unit) : undefined;
  }

  /** The student's unit of the deck stays if it is the lab's, or has the same size and names. */
  async #chooseDeck(): Promise<void> {
    const file = this.#deckFile() ?? "";
    const theirs = this.sources.get(file);
    if (!theirs || isSameCode(theirs.compilable, this.lab.given.get(file)!)) return;
    const files = new Map([
      [file, theirs.compilable],
      [DECK_PROBE, withNames(DECK_PROBE, this.lab)],
    ]);
    if ((await this.#inAnyMode(files, DECK_PROBE, [])).program) return;
    await (this.#machineTried ??= this.#tryMachine());
    this.changedDeck = theirs;
  }

  /** Before anything is blamed on a student, the same machine has to build what is known to be right. */
  async #tryMachine(): Promise<void> {
    const main = "tapete_machine.pas";
    const build = await this.#inAnyMode(
      new Map([[main, Buffer.from("uses Crt, Tapete_Heap; begin end.")]]),
      main,
      [],
    );
    if (!build.program) throw cannotBuild(build);
  }

  #place({ file, line }: Pick<Message, "file" | "line">): Place | undefined {
    return this.files().has(file) ? this.sources.get(file)!.place(line) : undefined;
  }

  #causeOf({ file, text }: Message): Cause {
    const [, problem, name = ""] =
      /^(Forward declaration not solved|Identifier not found) "(\w+)/.exec(text) ?? [];
    const sources = problem?.startsWith("Forward")
      ? [this.sources.get(file)!]
      : [...this.sources.values()];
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
