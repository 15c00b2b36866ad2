// A lab's folder becomes a Lab, once its own solution and its starter have been run.
import { Source } from "../hand-in/hand-in.js";
import { failed, type Outcome } from "../outcome/outcome.js";
import { ExampleSuite } from "../suites/examples/suite.js";
import type { Suite } from "../suites/suite.js";
import { handInOf, withDesk } from "./desk.js";
import { innerPath, type LabFolder } from "./folder.js";
import { partOf, type Check, type Lab } from "./lab.js";
import { weighed } from "./weigh.js";

export interface AssembledLab extends Lab {
  readonly folder: LabFolder;
  readonly examples: ExampleSuite;
  /** The lecturer's, or one that was made from the solution. */
  readonly starter: readonly Source[];
  /** The ids of the checks that doing nothing passes. */
  readonly free: ReadonlySet<string>;
}

export async function assemble(folder: LabFolder): Promise<AssembledLab> {
  const { name, settings, language } = folder;
  const examples = await ExampleSuite.of(folder);
  const { checks, byHand } = weighed(examples.checks, settings);
  const starter = folder.starter.length > 0 ? folder.starter : await examples.makeStarter();
  const free = await freeChecks(examples, checks, starter, folder);
  return {
    ...{ name, checks, byHand, folder, examples, starter, free },
    title: settings.title ?? undefined,
    lang: settings.lang ?? undefined,
    isHandout: folder.printing !== undefined,
    fileNames: [...folder.files, ...folder.given.map(innerPath)],
    interpreter: () => language.interpreter(),
    isSource: (fileName) => language.isSource(fileName),
    async judge(handIn, desk) {
      const outcomes = await examples.judge(handIn, desk);
      if (folder.printing) desk.notes.push({ kind: "onlyHandout" });
      return (id) => (free.has(id) ? ifEarned(id, checks, free, outcomes) : outcomes.get(id)!);
    },
  };
}

/** In a part that the starter passes whole, none is free: `lab verify` reports that starter. */
async function freeChecks(
  suite: Suite,
  checks: readonly Check[],
  starter: readonly Source[],
  { language }: LabFolder,
): Promise<Set<string>> {
  const idle = starter.map(({ path, text }) => new Source(path, Buffer.from(language.idle(text))));
  const versions = idle.every((each, at) => each.isSameAs(starter[at]!))
    ? [starter]
    : [starter, idle];
  const judged = await Promise.all(
    versions.map((files) => {
      const sources = files.filter(({ name }) => language.isSource(name));
      return withDesk((desk) => suite.judge(handInOf(sources), desk));
    }),
  );
  const earning = checks.filter(({ weight }) => weight > 0).map(({ id }) => id);
  const passed = earning.filter((id) =>
    judged.some((outcomes) => outcomes.get(id)!.status === "passed"),
  );
  const hasOthers = (id: string): boolean =>
    earning.some((other) => partOf(other) === partOf(id) && !passed.includes(other));
  return new Set(passed.filter(hasOthers));
}

/** A free check that passed gets the outcome of the rest of its part, unless one of those passed too. */
function ifEarned(
  id: string,
  checks: readonly Check[],
  free: ReadonlySet<string>,
  outcomes: ReadonlyMap<string, Outcome>,
): Outcome {
  const own = outcomes.get(id)!;
  const others = checks
    .filter((each) => partOf(each.id) === partOf(id) && each.weight > 0 && !free.has(each.id))
    .map((each) => outcomes.get(each.id)!);
  if (own.status !== "passed" || others.some(({ status }) => status === "passed")) return own;
  const other = others.find(({ status }) => status === "review") ?? others[0]!;
  return other.status === "failed" ? failed({ ...other.fault, isEcho: true }) : other;
}
