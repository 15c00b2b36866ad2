// The checks of the program that lab.yaml names as its `game`.
import { partOf } from "../../lab/lab.js";
import type { Interpreter } from "../../languages/language.js";
import type { Outcome } from "../../outcome/outcome.js";
import type { Suite, SuiteCheck } from "../suite.js";
import type { Deck } from "./game.js";
import { GAME_CHECKS } from "./judge.js";

export class GameSuite implements Suite {
  readonly checks: readonly SuiteCheck[];

  /** `unitChecks` are the ids of the checks of the containers that it plays on. */
  constructor(
    private readonly part: string,
    { suits, ranks }: Deck,
    private readonly unitChecks: readonly string[],
  ) {
    this.checks = GAME_CHECKS.map((check) => ({
      id: `${part}.${check}`,
      title: { kind: "gameCheck", check, cards: suits * ranks },
      isHidden: false,
    }));
  }

  async judge(
    work: Interpreter,
    earlier: ReadonlyMap<string, Outcome>,
  ): Promise<Map<string, Outcome>> {
    const hasPassed = (unit: string): boolean =>
      this.unitChecks.filter((id) => partOf(id) === unit).every((id) => works(earlier.get(id)!));
    const outcomeOf = await work.playGame!(hasPassed);
    return new Map(GAME_CHECKS.map((check) => [`${this.part}.${check}`, outcomeOf(check)]));
  }
}

/** A queue whose array cannot be seen works no worse for that. */
function works(outcome: Outcome): boolean {
  return (
    outcome.status === "passed" ||
    (outcome.status === "review" && outcome.doubt.kind === "arrayUnseen")
  );
}
