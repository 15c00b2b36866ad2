import { join, posix } from "node:path";
import { withSlashes, type Frame } from "@tapete/guest";
import { innerPath, stemOf } from "@tapete/judge/lab";
import {
  endOf,
  isInconclusive,
  review,
  unusable,
  type Cause,
  type Ending,
  type HandIn,
  type Note,
  type NotPassed,
  type Place,
  type Source,
} from "@tapete/judge/model";
import type { Command, Scratch } from "../../process/run.js";
import { writeFiles } from "../../process/scratch.js";
import { refill, type Contents } from "../afresh.js";
import { nodeCommand } from "./command.js";
import { precompile } from "./compile.js";
import type { ContainerJob } from "./container-child.js";
import { tryTopLevel } from "./top-level.js";
import { isThrown, type Thrown } from "./values.js";

/** A module that loads, once the top-level statements that go wrong are skipped. */
export interface Loaded {
  readonly job: ContainerJob;
  /** If an import was skipped, whatever fails may only be for want of that module. */
  readonly absence: NotPassed | undefined;
}

type File = [path: string, contents: Uint8Array];

/** One skipped statement often takes many with it. */
const MOST_NOTES = 3;

/** A student's JavaScript and TypeScript, copied to a scratch folder with the lab's given files beside it. */
export class NodeWork {
  readonly handIn: HandIn;
  readonly notes: Note[];
  readonly scratch: Scratch;
  /** What its folder holds as each run starts. */
  readonly files: Contents;
  readonly #paths: Map<Source, string>;
  readonly #loaded = new Map<Source, Promise<Loaded | NotPassed>>();

  constructor(handIn: HandIn, given: readonly Source[], notes: Note[], scratch: Scratch) {
    const sources = handIn.sources.filter(({ name }) => !given.some((file) => file.name === name));
    this.handIn = { ...handIn, sources };
    this.notes = notes;
    this.scratch = scratch;
    const relative = safePaths(sources);
    this.#paths = new Map(
      [...relative].map(([source, path]) => [source, join(scratch.folder, path)]),
    );
    const folders = new Set([".", ...[...relative.values()].map((path) => posix.dirname(path))]);
    this.files = [
      // Or a package.json above the scratch folder would decide what a .js file is.
      ["package.json", "{}"],
      ...[...relative].map(([{ compilable }, path]) => [path, compilable] satisfies File),
      ...[...folders].flatMap((folder) =>
        given.map((file) => [posix.join(folder, innerPath(file)), file.bytes] satisfies File),
      ),
    ];
    writeFiles(scratch.folder, this.files);
  }

  restore(): void {
    refill(this.scratch.folder, this.files);
  }

  /** The hand-in, less each JavaScript file that has a TypeScript one beside it to be compiled from. */
  originals(): HandIn {
    const { sources } = this.handIn;
    const isTypeScript = ({ name }: Source): boolean => /ts$/i.test(name);
    const isOutput = (source: Source): boolean =>
      !isTypeScript(source) &&
      sources.some(
        (other) =>
          isTypeScript(other) &&
          stemOf(other.path) === stemOf(source.path) &&
          !/\{\s*throw\b/.test(other.text),
      );
    return { ...this.handIn, sources: sources.filter((source) => !isOutput(source)) };
  }

  command(script: string, args: readonly string[] = []): Command {
    const mayLeaveChildren = this.handIn.sources.some(({ text }) => text.includes("child_process"));
    return { ...nodeCommand(script, args, this.scratch), mayLeaveChildren };
  }

  job(source: Source, isGuarded: boolean): ContainerJob {
    const path = this.#paths.get(source)!;
    const hasImports = /["']\.\.?\//.test(source.text);
    return { path, ...precompile(hasImports ? [...this.#paths.values()] : [path], isGuarded) };
  }

  /** Finds how a file can be loaded, and notes what that skips. If it cannot, resolves to what its checks get. */
  load(source: Source): Promise<Loaded | NotPassed> {
    if (!this.#loaded.has(source)) this.#loaded.set(source, this.#load(source));
    return this.#loaded.get(source)!;
  }

  explain(what: Thrown | Ending): { cause: Cause; place?: Place | undefined } {
    if (!isThrown(what)) return { cause: { kind: "ended", end: endOf(what) } };
    const places = (what.frames ?? []).flatMap((frame) => this.#placeOf(frame) ?? []);
    return { cause: what.threw, place: places[0] };
  }

  notLoaded({ path }: Source, why: Thrown | Ending): NotPassed {
    if (!isThrown(why) && isInconclusive(why))
      return review({ kind: "inconclusiveLoad", path, end: endOf(why) });
    const { cause, place } = this.explain(why);
    return absenceIn(path, cause) ?? unusable({ kind: "toLoad", file: path }, cause, place);
  }

  async #load(source: Source): Promise<Loaded | NotPassed> {
    this.restore();
    const job = this.job(source, true);
    const topLevel = await tryTopLevel(this.command("container-child.js"), (barred) =>
      JSON.stringify({ ...job, barred, isTrying: true } satisfies ContainerJob),
    );
    if ("failure" in topLevel) return this.notLoaded(source, topLevel.failure);
    const skipped = topLevel.skipped
      .flatMap(({ statement, why }) => {
        const place = this.#placeOf(statement);
        return place
          ? { kind: "statementSkipped" as const, place, cause: this.explain(why).cause }
          : [];
      })
      .sort((a, b) => a.place.line - b.place.line);
    this.notes.push(...skipped.slice(0, MOST_NOTES));
    const absence = skipped.map(({ cause }) => absenceIn(source.path, cause)).find(Boolean);
    return { job: { ...job, barred: topLevel.barred }, absence };
  }

  #placeOf({ path, line }: Frame): Place | undefined {
    const [source] =
      [...this.#paths].find(([, own]) => withSlashes(own) === withSlashes(path)) ?? [];
    return source?.place(line);
  }
}

/** The review that is due if `cause` is the want of a module. */
function absenceIn(path: string, cause: Cause): NotPassed | undefined {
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
