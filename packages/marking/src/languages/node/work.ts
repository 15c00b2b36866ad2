import { join } from "node:path";
import { isThrown, type Explain } from "../../suites/containers/dialect.js";
import type { Source } from "../../hand-in/hand-in.js";
import { endOf, type Cause } from "../../outcome/cause.js";
import type { SkippedNote } from "../../outcome/note.js";
import { review, unusable, type Outcome, type Place } from "../../outcome/outcome.js";
import { isInconclusive } from "../../process/run.js";
import { writeFiles } from "../../process/scratch.js";
import type { Driver, NotReady } from "../../process/scripts.js";
import { nodeCommand } from "./command.js";
import { precompile } from "./compile.js";
import type { ContainerJob, LoadFailure } from "./container-child.js";
import { withSlashes, type Frame } from "./frames.js";
import { tryTopLevel } from "./top-level.js";

/** Node compiles in other threads, whose time counts too. */
const PATIENCE = [1, 0.2] as const;

/** A student's JavaScript and TypeScript, copied to a scratch folder. */
export class NodeWork {
  readonly #folder: string;
  readonly #paths: Map<Source, string>;

  constructor(sources: readonly Source[], folder: string) {
    this.#folder = folder;
    const relative = safePaths(sources);
    this.#paths = new Map([...relative].map(([source, path]) => [source, join(folder, path)]));
    // Or a package.json above the scratch folder would decide what a .js file is.
    const files = [...relative].map(([{ compilable }, path]): [string, Buffer] => [
      path,
      compilable,
    ]);
    writeFiles(folder, [["package.json", "{}"], ...files]);
  }

  driver(source: Source, job: ContainerJob = this.#job(source, false)): Driver {
    return {
      command: (isEager) =>
        nodeCommand("container-child.js", isEager ? ["--eager"] : [], this.#folder),
      preamble: `${JSON.stringify(job)}\n`,
      line: (steps) => steps.join(" "),
      patience: PATIENCE,
    };
  }

  /** A driver that skips the top-level statements that keep `source` from loading, if that is enough. */
  async skippingDriver(
    source: Source,
  ): Promise<{ driver: Driver; notes: SkippedNote[] } | undefined> {
    const job = this.#job(source, true);
    const topLevel = await tryTopLevel(this.driver(source, job).command(false), (barred) =>
      JSON.stringify({ ...job, barred, isTrying: true } satisfies ContainerJob),
    );
    if (!topLevel) return undefined;
    const notes = topLevel.skipped.flatMap(({ statement, why }): SkippedNote[] => {
      const place = this.#placeOf(statement);
      return place ? [{ kind: "statementSkipped", place, cause: this.explain(why).cause }] : [];
    });
    return {
      driver: this.driver(source, { ...job, barred: topLevel.barred }),
      notes: notes.sort((a, b) => a.place.line - b.place.line),
    };
  }

  #job(source: Source, isGuarded: boolean): ContainerJob {
    const path = this.#paths.get(source)!;
    const hasImports = /["']\.\.?\//.test(source.text);
    return { path, ...precompile(hasImports ? [...this.#paths.values()] : [path], isGuarded) };
  }

  #placeOf({ path, line }: Frame): Place | undefined {
    const [source] =
      [...this.#paths].find(([, own]) => withSlashes(own) === withSlashes(path)) ?? [];
    return source?.place(line);
  }

  readonly explain: Explain = (what) => {
    if (!isThrown(what)) return { cause: { kind: "ended", end: endOf(what) } };
    const places = (what.frames ?? []).flatMap((frame) => this.#placeOf(frame) ?? []);
    return { cause: what.threw, place: places[0] };
  };

  /** What every check gets when a file does not load. */
  loadOutcome({ path }: Source, { message, ending }: NotReady): Outcome {
    if (message === undefined && isInconclusive(ending))
      return review({ kind: "inconclusiveLoad", path, end: endOf(ending) });
    const { cause, place } = this.explain((message as LoadFailure | undefined) ?? ending);
    return absenceIn(path, cause) ?? unusable({ kind: "toLoad", file: path }, cause, place);
  }
}

/** The review that is due if `cause` is the want of a module. */
export function absenceIn(path: string, cause: Cause): Outcome | undefined {
  const name =
    cause.kind === "threw" && /Cannot find (?:module|package) '(.*?)'/.exec(cause.text)?.[1];
  return name ? review({ kind: "absentModule", path, name }) : undefined;
}

/** A path for each file. One that would clash with another's, on any system, gets a folder to itself. */
function safePaths(sources: readonly Source[]): Map<Source, string> {
  const taken = ["package.json"];
  return new Map(
    sources.map((source, index) => {
      const wanted = safePath(source.path);
      const key = wanted.toLowerCase();
      const clashes = taken.some(
        (other) => `${key}/`.startsWith(`${other}/`) || other.startsWith(`${key}/`),
      );
      if (!clashes) taken.push(key);
      // No other path starts with a dot, since such a file is clutter.
      return [source, clashes ? `.${index}/${wanted}` : wanted];
    }),
  );
}

/** Keeps the folders, which imports rely on, but can lead nowhere outside and is legal anywhere. */
function safePath(path: string): string {
  return path
    .replace(/\.txt$/i, "")
    .split("/")
    .map((name) => name.replace(/[<>:"\\|?*\p{Cc}]|\.$/gu, "_").slice(-60))
    .slice(-8)
    .join("/");
}
