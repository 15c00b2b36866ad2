// What the checks of the solitaire have to say. Cards are written as in `12o`.

export type GameCheck = "deal" | "shuffle" | "rule" | "step" | "escape" | "end" | "shows";

export type GameTitle = {
  readonly kind: "gameCheck";
  readonly check: GameCheck;
  /** How many cards the deck has. */
  readonly cards: number;
};

export type GameStep =
  /** `deal` is the start of what it dealt, which may be nothing. */
  | { readonly kind: "runGame"; readonly program: string; readonly deal: readonly string[] }
  | { readonly kind: "pressKeys"; readonly count: number };

export type GameExpected =
  | { readonly kind: "toDeal"; readonly count: number }
  | { readonly kind: "toShuffle" }
  | { readonly kind: "toStack"; readonly card: string; readonly isFirst: boolean }
  | {
      readonly kind: "toStackAfter";
      readonly card: string;
      readonly keys: number;
      readonly previous: string;
    }
  | { readonly kind: "toWaitForKey" }
  | { readonly kind: "toShowTable" }
  | { readonly kind: "toShowDeal" }
  /** All the cards of one number that are in the queue. */
  | { readonly kind: "toShowCards"; readonly cards: readonly string[] }
  | { readonly kind: "toShowTop"; readonly card: string }
  | {
      readonly kind: "toShowCounter";
      readonly counter: "examined" | "stacked";
      readonly value: number;
    }
  | { readonly kind: "toEndWithGame" }
  | { readonly kind: "toEndOnEscape"; readonly key: number }
  | { readonly kind: "toUseUnit"; readonly units: readonly string[] };

export type GameCause =
  | { readonly kind: "dealtTooFew"; readonly count: number }
  | { readonly kind: "dealtNoCard"; readonly card: string; readonly absent: string }
  | { readonly kind: "dealtTwice"; readonly card: string; readonly absent: string }
  | { readonly kind: "dealtInOrder" }
  | { readonly kind: "stackedOther"; readonly card: string }
  | { readonly kind: "neverStacked"; readonly stacked: number }
  | { readonly kind: "endedMidGame"; readonly stacked: number }
  | { readonly kind: "stackedAfter"; readonly keys: number; readonly previous: string }
  | { readonly kind: "endedEarly"; readonly keys: number }
  | {
      readonly kind: "neverMoved";
      readonly card: string;
      readonly place: number;
      readonly deals: number;
    }
  | { readonly kind: "refusedByQueue"; readonly card: string }
  | { readonly kind: "steppedUnasked" }
  | { readonly kind: "steppedOnEscape"; readonly card: string }
  | { readonly kind: "wroteNothing" }
  | { readonly kind: "notOnScreen" }
  | { readonly kind: "shownTooFew"; readonly value: number; readonly count: number }
  | { readonly kind: "queueUnread" }
  | { readonly kind: "pilesUnread" }
  | { readonly kind: "playedOn" }
  | { readonly kind: "usesNoUnit" };

export type GameDoubt =
  | { readonly kind: "waitsToLeave"; readonly program: string }
  | { readonly kind: "hasMenu" }
  | { readonly kind: "mayBeInMenu"; readonly key: string }
  | { readonly kind: "unreadableScreen"; readonly program: string }
  | { readonly kind: "playsOnlyOnOwnUnit"; readonly path: string; readonly unit: string }
  | { readonly kind: "hasOwnQueue"; readonly path: string; readonly units: readonly string[] }
  | { readonly kind: "mayNeedOwnTypes"; readonly path: string; readonly unit: string }
  | { readonly kind: "needsFaultyUnit"; readonly path: string; readonly unit: string };

export type GameNote =
  | { readonly kind: "noRandomize"; readonly path: string }
  | { readonly kind: "failsOnOwnUnit"; readonly path: string; readonly unit: string };

/** What stands over a picture of the program's screen. */
export type Caption = {
  readonly kind: "frame";
  readonly program: string;
  readonly which: "first" | "last" | "faulty";
};
