// Whether a lab is fit to mark with: its solution scores 10, its starter 0 and each mistake less
// than 10, and nothing in it is doubtful.
import { handInOf, type Source } from "../model/source.js";
import { rangeOf, type Mark } from "../score/mark.js";
import { assemble, type AssembledLab } from "./assemble.js";
import { LabError, SolutionError } from "./error.js";
import type { LabFolder } from "./folder.js";
import { markHandIn } from "./mark-hand-in.js";
import { stemOf } from "./pick.js";

/** Some work of the lab's own, and whether its mark is what it should be. */
export interface Sample {
  readonly kind: "solution" | "repeat" | "starter" | "mistake";
  readonly name: string;
  readonly mark: Mark;
  readonly holds: boolean;
}

export type Verification =
  | { readonly kind: "refused"; readonly isFit: false; readonly message: string }
  | {
      readonly kind: "tried";
      readonly isFit: boolean;
      readonly lab: AssembledLab;
      readonly free: ReadonlySet<string>;
      readonly samples: readonly Sample[];
      readonly doubts: readonly string[];
    };

/** Throws a `SolutionError` if the solution fails as the lab is read. */
export async function verified(folder: LabFolder): Promise<Verification> {
  if (folder.solution.length === 0)
    throw new SolutionError({ path: "solution/" }, undefined, "there is no solution to try it on");
  const mistakes = mistakesOf(folder);
  const lab = await assemble(folder);
  const markOf = (files: readonly Source[]): Promise<Mark> =>
    markHandIn(lab, lab.checks, handInOf(files.filter(({ name }) => lab.isSource(name))));

  const [solution, repeat] = [await markOf(folder.solution), await markOf(folder.solution)];
  const starter = await markOf(lab.study.starter);
  const samples: Sample[] = [
    {
      kind: "solution",
      name: "solution",
      mark: solution,
      holds: solution.results.every(({ status }) => status === "passed"),
    },
    { kind: "repeat", name: "solution", mark: repeat, holds: textOf(solution) === textOf(repeat) },
    { kind: "starter", name: "starter", mark: starter, holds: rangeOf(starter.results).most === 0 },
  ];
  for (const [name, files] of mistakes) {
    const mark = await markOf(files);
    samples.push({ kind: "mistake", name, mark, holds: rangeOf(mark.results).most < 10 });
  }
  const doubts = await lab.doubts(true);
  const isFit = doubts.length === 0 && samples.every(({ holds }) => holds);
  return { kind: "tried", isFit, lab, free: await lab.free(), samples, doubts };
}

function textOf({ results, notes, frames }: Mark): string {
  return JSON.stringify([results, notes, frames]);
}

/** A mistake holds only the files that it changes. Were the others missing, it would fail for that. */
function mistakesOf({ mistakes, solution, language }: LabFolder): Map<string, Source[]> {
  const byName = new Map<string, Source[]>();
  for (const file of mistakes.filter(({ name }) => language.isSource(name))) {
    const [folder, name, inner] = file.path.split("/");
    if (inner === undefined)
      throw new LabError(file, undefined, "give each mistake a folder of its own");
    byName.set(`${folder}/${name}`, [...(byName.get(`${folder}/${name}`) ?? []), file]);
  }
  for (const files of byName.values()) {
    const unchanged = solution.filter(
      (own) => !files.some(({ name }) => stemOf(name) === stemOf(own.name)),
    );
    if (unchanged.length < solution.length) files.push(...unchanged);
  }
  return byName;
}
