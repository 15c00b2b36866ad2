// The checks of the program that lab.yaml names as its `game`.
import type { Suite, SuiteCheck } from "../../lab/suite.js";
import { partOf, type Attachments } from "../../model/lab.js";
import type { Outcome } from "../../model/outcome/outcome.js";
import type { Deck } from "./game.js";
import { GAME_CHECKS } from "./judge.js";
import type { GameWork } from "./program.js";
import { judgeProgram } from "./units.js";

export class GameSuite implements Suite<GameWork> {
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
    work: GameWork,
    earlier: ReadonlyMap<string, Outcome>,
    attachments: Attachments,
  ): Promise<Map<string, Outcome>> {
    const hasPassed = (unit: string): boolean =>
      this.unitChecks.filter((id) => partOf(id) === unit).every((id) => works(earlier.get(id)!));
    const program = await work.program();
    const outcomeOf =
      "status" in program ? () => program : await judgeProgram(program, hasPassed, attachments);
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
