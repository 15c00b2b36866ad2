// Judges all the runs of one program together, by what its lab says of wording.
import type { Wording } from "../../lab/settings.js";
import type { SuiteCheck } from "../../lab/suite.js";
import { failed, PASSED, review, type Fault, type Outcome } from "../../model/outcome/outcome.js";
import { wordsIn } from "../../model/text.js";
import { AnswerKey, orInDoubt, type OwnWords } from "./answers/own-words.js";
import { findingOf, type Finding } from "./referee.js";
import {
  abridged,
  BARE,
  plainly,
  PROMPTED,
  stepsOf,
  textOf,
  withoutCodes,
  type Kinds,
} from "./terminal.js";
import { answeredOf, type Trial } from "./trial.js";
import type { Finished, Ran } from "./work.js";

export interface Verdict {
  readonly outcome: Outcome;
  /** In a run that passed, a slip of wording. */
  readonly slip?: Fault | undefined;
}

export interface TrialCheck extends SuiteCheck {
  readonly trials: readonly Trial[];
}

export class ProgramPart {
  readonly trials: readonly Trial[];
  #key: AnswerKey | undefined;

  constructor(
    readonly name: string,
    readonly checks: readonly TrialCheck[],
    readonly wording: Wording | undefined,
  ) {
    this.trials = checks.flatMap(({ trials }) => trials);
  }

  /** It is made when first needed, which for work in the solution's words is never. */
  get key(): AnswerKey {
    return (this.#key ??= new AnswerKey(this.trials.map(answeredOf)));
  }

  /** The verdict on each trial that was run. */
  verdictsOn(runs: ReadonlyMap<Trial, Ran>): Map<Trial, Verdict> {
    const findings = new Map([...runs].map(([trial, ran]) => [trial, findingOf(trial, ran)]));
    const differs = [...findings.values()].some(({ kind }) => kind === "other");
    const ownWords = differs ? this.#ownWordsIn(runs) : undefined;
    return new Map(
      [...findings].map(([trial, finding]) => {
        const own = ownWords?.get(trial) ?? "wrong";
        return [trial, this.#verdictOn(trial, runs.get(trial)!, finding, own)];
      }),
    );
  }

  /** An answer may also stand in a prompt, as in `input("Too high. Again: ")`. */
  #ownWordsIn(runs: ReadonlyMap<Trial, Ran>): Map<Trial, OwnWords> {
    const outputsOf = (kinds: Kinds): (string | undefined)[] =>
      this.trials.map((trial) => {
        const ran = runs.get(trial);
        return ran?.kind === "ran" && !ran.crash
          ? withoutCodes(textOf(ran.pieces, kinds))
          : undefined;
      });
    let verdicts = this.key.judge(outputsOf(BARE));
    if (verdicts.includes("wrong") && new Set([...runs.values()].flatMap(promptsOf)).size > 1)
      verdicts = orInDoubt(verdicts, this.key.judge(outputsOf(PROMPTED)));
    return new Map(this.trials.map((trial, at) => [trial, verdicts[at]!]));
  }

  #verdictOn(trial: Trial, ran: Ran, finding: Finding, ownWords: OwnWords): Verdict {
    const { name: part, wording } = this;
    if (finding.kind === "same") return { outcome: PASSED };
    if (finding.kind === "settled") return finding;
    const { kind, fault } = finding;
    if (kind === "slip") return { outcome: PASSED, slip: fault };
    if (kind === "lastPlace") return { outcome: review({ kind, part, shown: fault }) };
    if (ownWords === "wrong" || this.#isOnlyText(ownWords)) return { outcome: failed(fault) };

    const isSure = ownWords === "gives";
    if (wording === "free" && isSure) return { outcome: PASSED };
    const shown = sideBySide(trial, ran as Finished, wording === "fixed");
    if (wording === "fixed") return { outcome: failed(isSure ? shown : fault) };
    return { outcome: review({ kind: "ownWords", part, isSure, shown }) };
  }

  /** A program that has only to print a fixed text is wrong in other words, unless those are free. */
  #isOnlyText(ownWords: OwnWords): boolean {
    const { bare } = this.trials[0]!.model;
    const isFixedText =
      this.trials.every(({ model }) => model.bare === bare) && this.key.answerOf(0).length === 0;
    return ownWords === "may" && isFixedText && this.wording !== "free";
  }
}

/** The words that a run asks with, if it came to its end. */
function promptsOf(ran: Ran): string[] {
  if (ran.kind !== "ran") return [];
  return [[...new Set(wordsIn(textOf(ran.pieces, ["prompt"])))].join()];
}

/** The whole of both outputs. */
function sideBySide(trial: Trial, { pieces }: Finished, isFixed: boolean): Fault {
  const whole = (output: string): string => abridged(withoutCodes(output).trimEnd()).join("\n");
  const text = whole(textOf(pieces, BARE));
  return {
    steps: stepsOf(
      trial,
      plainly(pieces).filter(([kind]) => kind === "prompt" || kind === "typed"),
    ),
    expected: { kind: "toGive", text: whole(trial.model.bare) },
    cause: { kind: isFixed ? "gaveOwnWords" : "gave", text },
    symptom: "own words",
  };
}
