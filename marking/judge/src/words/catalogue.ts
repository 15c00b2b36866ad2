// Outcomes are data. A catalogue is the one place where they become words, in one language.
import type { Lang } from "../model/lang.js";
import type { Cause } from "../model/outcome/cause.js";
import type { Doubt } from "../model/outcome/doubt.js";
import type { Expected } from "../model/outcome/expected.js";
import type { Caption } from "../model/outcome/game.js";
import type { Note } from "../model/outcome/note.js";
import type { Obstacle, Unreadable } from "../model/outcome/obstacle.js";
import type { Step, Title } from "../model/outcome/outcome.js";
import type { Change } from "../score/adjustment.js";
import type { Absence } from "../score/mark.js";
import type { Phrase } from "./phrase.js";

export type Message =
  | Absence
  | Cause
  | Change
  | Phrase
  | Doubt
  | Expected
  | Note
  | Obstacle
  | Unreadable
  | Caption
  | Exclude<Step | Title, string>;

/** Words for each kind of message, so that one without words does not compile. */
export type Catalogue<M extends Message = Message> = {
  readonly [Kind in M["kind"]]: (message: Extract<M, { kind: Kind }>, say: Say) => string;
};

export interface Say {
  /** A string is code or a lecturer's own words, and stays as it is. */
  (message: Message | string): string;
  readonly lang: Lang;
}

export function sayingWith(catalogue: Catalogue, lang: Lang): Say {
  const words = (message: Message | string): string =>
    typeof message === "string" ? message : catalogue[message.kind](message as never, say);
  const say = Object.assign(words, { lang });
  return say;
}
