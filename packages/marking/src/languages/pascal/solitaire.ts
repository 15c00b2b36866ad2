// Chooses the units on which a student's solitaire is judged: their own if those passed, or else the lab's.
import { Source } from "../../hand-in/hand-in.js";
import type { Desk } from "../../lab/lab.js";
import type { Doubt } from "../../outcome/doubt.js";
import type { GameCheck } from "../../outcome/game.js";
import { failed, review, unusable, type Outcome } from "../../outcome/outcome.js";
import { judgeGames, type Games } from "../../suites/game/judge.js";
import type { Builder } from "./builder.js";
import type { Build, Files } from "./fpc.js";
import { fileOf, withNames } from "./lab.js";
import { codeOf, unitsUsedIn, withSpy } from "./source-text.js";
import { play } from "./table.js";

type Outcomes = (check: GameCheck) => Outcome;

interface Attempt {
  readonly build: Build;
  readonly games?: Games;
}

interface Result {
  readonly outcomes: Outcomes;
  readonly frames?: Games["frames"] | undefined;
}

const SPY = "tapete_spy.pas";
/** What the compiler says of a program that expects other declarations than the handout's. */
const OTHER_DECLARATIONS = /identifier|field|member|parameter|arg no|incompatible type|expression/i;

export async function judgeSolitaire(
  builder: Builder,
  hasPassed: (unit: string) => boolean,
  desk: Desk,
): Promise<Outcomes> {
  const source = builder.handedIn(builder.lab.folder.settings.game!)!;
  if (!(source instanceof Source)) return () => source;
  await builder.ready();
  const program = new Program(builder, source, desk);
  const { outcomes, frames = [] } = await program.judge(hasPassed);
  desk.frames.push(...frames);
  if (
    outcomes("shuffle").status === "passed" &&
    !program.mentions("Randomize", "RandSeed") &&
    !program.readsClock
  )
    desk.notes.push({ kind: "noRandomize", path: source.path });
  return outcomes;
}

class Program {
  readonly #name: string;
  readonly #units: readonly string[];
  /** Which of them it uses. Of two, Pascal lets the later one hide the other. */
  readonly #unit: string | undefined;
  /** The student's files, but for the units of containers. */
  readonly #files: readonly (readonly [string, Buffer])[];
  readonly #code: string;
  readonly readsClock: boolean;

  constructor(
    private readonly builder: Builder,
    private readonly source: Source,
    private readonly desk: Desk,
  ) {
    const units = [...new Set(builder.lab.containers.map(({ part }) => part))];
    const used = unitsUsedIn(codeOf(source.compilable)).map(fileOf);
    this.#name = builder.lab.folder.settings.game!;
    this.#units = units;
    this.#unit = used.flatMap((file) => units.filter((unit) => fileOf(unit) === file)).at(-1);
    this.#files = [...builder.files()].filter(([file]) => !units.map(fileOf).includes(file));
    this.#code = this.#files.map(([, bytes]) => codeOf(bytes)).join("\n");
    this.readsClock =
      this.mentions("GetTime", "Now", "GetTickCount", "GetTickCount64") &&
      !this.mentions("RandSeed");
  }

  /** Whether any of the student's files has one of these names. */
  mentions(...names: string[]): boolean {
    const pattern = new RegExp(`\\b(${names.join("|")})\\b`, "i");
    return [...this.builder.files().values()].some((bytes) => pattern.test(codeOf(bytes)));
  }

  async judge(hasPassed: (unit: string) => boolean): Promise<Result> {
    const unit = this.#unit;
    if (unit === undefined) return this.#withNoUnit();
    const result = await (hasPassed(unit) ? this.#onSoundUnit(unit) : this.#besideFaultyUnit(unit));
    const { changedDeck } = this.builder;
    if (!changedDeck || !result.frames) return result;
    return withFailuresAs(
      { kind: "mayNeedOwnTypes", path: this.source.path, unit: changedDeck.name },
      result,
    );
  }

  async #withNoUnit(): Promise<Result> {
    const units = this.#units;
    const attempt = await this.#attempt(this.builder.lab.standIns, []);
    if (!attempt.build.program) return this.#resultOf(attempt);
    const outcome = this.#calls("queue")
      ? review({ kind: "hasOwnQueue", path: this.source.path, units })
      : unusable({ kind: "toUseUnit", units }, { kind: "usesNoUnit" });
    return { outcomes: () => outcome };
  }

  /** A crash or a lost card is the program's fault. Any other failure may be for what the unit prints or asks. */
  async #onSoundUnit(unit: string): Promise<Result> {
    const own = await this.#onOwn(unit, ["-dTRUSTED"]);
    const onOwn = this.#resultOf(own);
    if (own.games ? misses(own) === 0 : this.builder.isTheirs(own.build.errors[0])) return onOwn;
    const ours = await this.#onOurs();
    if (!ours?.games) return onOwn;
    const onOurs = this.#resultOf(ours);
    if (!own.games) return onOurs;

    // A unit that waits for a key after each of its messages may use up all the keys.
    if (own.games.brokeDown || (!plays(own) && !this.#unitCalls("ReadKey|ReadLn"))) {
      if (plays(ours) && !ours.games.brokeDown)
        this.desk.notes.push({ kind: "failsOnOwnUnit", path: this.source.path, unit });
      return onOwn;
    }
    return {
      ...onOwn,
      outcomes: (check) =>
        (onOurs.outcomes(check).status === "passed" ? onOurs : onOwn).outcomes(check),
    };
  }

  async #besideFaultyUnit(unit: string): Promise<Result> {
    const { path } = this.source;
    const doubt: Doubt = { kind: "needsFaultyUnit", path, unit };
    const ours = await this.#onOurs();
    const onOurs = ours ? this.#resultOf(ours) : { outcomes: () => review(doubt) };
    const error = ours?.build.errors[0];
    const needsOwn = ours?.games
      ? this.#readsFields()
      : !this.builder.isTheirs(error) || OTHER_DECLARATIONS.test(error!.text);
    if (ours?.games ? misses(ours) === 0 : !needsOwn) return onOurs;
    const file = this.builder.handedIn(unit);
    if (!(file instanceof Source)) return needsOwn ? withFailuresAs(doubt, onOurs) : onOurs;

    const own = await this.#onOwn(unit, []);
    const onOwn = this.#resultOf(own);
    if (!needsOwn) {
      const onlyOnOwn = review({ kind: "playsOnlyOnOwnUnit", path, unit });
      const isExcused = (check: GameCheck): boolean =>
        onOurs.outcomes(check).status === "failed" && onOwn.outcomes(check).status === "passed";
      return plays(own)
        ? { ...onOwn, outcomes: (check) => (isExcused(check) ? onlyOnOwn : onOurs.outcomes(check)) }
        : onOurs;
    }
    // An error in the program's own text, once its unit has compiled, is the program's.
    if (own.build.errors[0]?.file === fileOf(this.#name)) return onOwn;
    if (error && !own.games && !couldSupply(file, error.text)) return onOurs;
    return withFailuresAs(doubt, own.games ? onOwn : onOurs);
  }

  /** A handout has no units of the lab's. */
  async #onOurs(): Promise<Attempt | undefined> {
    const { standIns } = this.builder.lab;
    return standIns.size > 0 ? this.#attempt(standIns, []) : undefined;
  }

  async #onOwn(unit: string, flags: readonly string[]): Promise<Attempt> {
    const whole = await this.#attempt(new Map(), flags);
    const emptied = this.builder.withoutLastBlocks([unit]);
    if (misses(whole) === 0 || emptied.size === 0) return whole;
    // Test code in the unit may be what stops the program.
    const quiet = await this.#attempt(emptied, flags);
    return quiet.games && misses(quiet) < misses(whole) ? quiet : whole;
  }

  /** What was never set reads as False or, if that does better, as True. Chance would vary a mark. */
  async #attempt(units: Files, flags: readonly string[]): Promise<Attempt> {
    const asFalse = await this.#play(units, [...flags, "-gtttt"]);
    if (misses(asFalse) === 0) return asFalse;
    const asTrue = await this.#play(units, [...flags, "-gt"]);
    return asTrue.games && misses(asTrue) < misses(asFalse) ? asTrue : asFalse;
  }

  async #play(units: Files, flags: readonly string[]): Promise<Attempt> {
    const { builder } = this;
    const { queue, stack } = builder.lab.folder.settings.containers!;
    const routines = [
      queue!.add,
      queue!.remove,
      queue!.peek,
      queue!.is_empty,
      stack!.add,
      stack!.remove,
      stack!.peek,
    ];
    const spied = this.#files.map(
      ([name, bytes]) => [name, withSpy(bytes, this.#units, routines)] as const,
    );
    const spy = withNames(SPY, builder.lab, this.#unit ?? this.#units[0]);
    const build = await builder.build(
      fileOf(this.#name),
      flags,
      new Map([...spied, ...units, [SPY, spy]]),
    );
    if (!build.program || !this.#unit) return { build };
    const games = await judgeGames({
      program: this.#name,
      play: (keyboard) => play(build, builder.lab.deck!, keyboard),
      crash: (ending) => builder.crash(ending, this.#units.map(fileOf)),
      couldPlay: this.#calls("queue") && this.#calls("stack"),
      readsInsides: this.#readsFields() || this.#unitCalls("Write|WriteLn"),
      movesCursor: this.mentions("GotoXY"),
      readsClock: this.readsClock,
    });
    return { build, games };
  }

  #calls(kind: "queue" | "stack"): boolean {
    return new RegExp(`\\b${this.builder.lab.folder.settings.containers![kind]!.add}\\b`, "i").test(
      this.#code,
    );
  }

  #readsFields(): boolean {
    const { queue, stack, fields } = this.builder.lab.folder.settings.containers!;
    const names =
      [queue!.front, queue!.back, stack!.top, fields?.item, fields?.next]
        .filter(Boolean)
        .join("|") || "(?!)";
    return new RegExp(`\\.\\s*(${names})\\b|\\bwith\\b[^;]*\\b(${names})\\b`, "i").test(this.#code);
  }

  /** Whether its student's unit calls any of some routines, which have `|` between them. */
  #unitCalls(routines: string): boolean {
    const bytes = this.builder.files().get(fileOf(this.#unit!));
    return bytes !== undefined && new RegExp(`\\b(${routines})\\b`, "i").test(codeOf(bytes));
  }

  #resultOf({ build, games }: Attempt): Result {
    const outcomes: Outcomes = (check) => {
      const outcome = games?.outcomes.get(check) ?? this.builder.notCompiled(this.source, build);
      if (outcome.status !== "failed") return outcome;
      return failed({
        ...outcome.fault,
        warnings: this.builder.warningsOf(build, fileOf(this.#name)),
      });
    };
    return { outcomes, frames: games?.frames };
  }
}

/** How many checks its games did not pass. */
function misses({ games }: Attempt): number {
  return [...(games?.outcomes.values() ?? [])].filter(({ status }) => status !== "passed").length;
}

function plays({ games }: Attempt): boolean {
  return games?.outcomes.get("rule")!.status === "passed";
}

/** Whether the unit could be what supplies the name that an error complains of. */
function couldSupply(unit: Source, error: string): boolean {
  const name = /^Identifier not found "(\w+)"/.exec(error)?.[1];
  return name === undefined || new RegExp(`\\b${name}\\b`, "i").test(codeOf(unit.compilable));
}

function withFailuresAs(doubt: Doubt, { outcomes, frames }: Result): Result {
  return {
    frames,
    outcomes: (check) => (outcomes(check).status === "failed" ? review(doubt) : outcomes(check)),
  };
}
