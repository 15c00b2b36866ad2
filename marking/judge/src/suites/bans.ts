// The checks that a part does without the names that lab.yaml's `forbid` lists.
import { solutionError } from "../lab/error.js";
import type { LabFolder } from "../lab/folder.js";
import { withWork, type Opener, type Work } from "../lab/language.js";
import { refuseUnknown } from "../lab/settings.js";
import type { SuiteCheck, TestSuite } from "../lab/suite.js";
import { partOf } from "../model/lab.js";
import type { Doubt } from "../model/outcome/doubt.js";
import { PASSED, review, unusable, type Outcome, type Place } from "../model/outcome/outcome.js";
import { handInOf } from "../model/source.js";

export interface BanWork extends Work {
  /** The first use of one of some names in the files of a part, or else in any. */
  useOf(part: string, names: readonly string[]): Promise<Search>;
}

export type Search =
  | { readonly kind: "found"; readonly name: string; readonly place: Place | undefined }
  | { readonly kind: "none" }
  /** Some file could not be searched. */
  | { readonly kind: "unknown"; readonly doubt: Doubt };

export class BanSuite implements TestSuite<BanWork> {
  readonly checks: readonly SuiteCheck[];
  readonly unexplained = this;

  private constructor(private readonly bans: readonly [part: string, names: string[]][]) {
    this.checks = bans.map(([part, names]) => ({
      id: idOf(part),
      title: { kind: "forbids", names },
      isHidden: false,
      isRule: true,
    }));
  }

  /** Throws a `LabError` for a ban on no part of the `others`, or one that the solution breaks. */
  static async of(
    { settings, solution }: LabFolder,
    opener: Opener<BanWork>,
    others: readonly SuiteCheck[],
  ): Promise<BanSuite> {
    const ids = others.map(({ id }) => id);
    for (const part of Object.keys(settings.forbid)) {
      refuseUnknown(settings, ["forbid", part], part, "part", ids.map(partOf));
      if (ids.includes(idOf(part)))
        throw settings.refusal(
          ["forbid", part],
          `the tests have a check ${idOf(part)} already. Rename that one`,
        );
    }
    const suite = new BanSuite(Object.entries(settings.forbid));
    if (solution.length === 0) return suite;
    const outcomes = await withWork(opener, handInOf(solution), (work) => suite.judge(work));
    for (const [id, outcome] of outcomes)
      if (outcome.status !== "passed") throw solutionError({ path: id }, undefined, outcome);
    return suite;
  }

  async judge(work: BanWork): Promise<Map<string, Outcome>> {
    const outcomes = new Map<string, Outcome>();
    for (const [part, names] of this.bans)
      outcomes.set(idOf(part), outcomeOf(await work.useOf(part, names), names));
    return outcomes;
  }

  record(): [] {
    return [];
  }

  advice(): [] {
    return [];
  }
}

function idOf(part: string): string {
  return `${part}.forbidden`;
}

function outcomeOf(search: Search, names: readonly string[]): Outcome {
  if (search.kind === "none") return PASSED;
  if (search.kind === "unknown") return review(search.doubt);
  const { name, place } = search;
  return unusable({ kind: "toAvoid", names }, { kind: "usesForbidden", name }, place);
}
