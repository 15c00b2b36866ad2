// Outcomes are data. A catalogue is the one place where they become words, in one language.
import type { Cause } from "../outcome/cause.js";
import type { Doubt } from "../outcome/doubt.js";
import type { Expected } from "../outcome/expected.js";
import type { Note } from "../outcome/note.js";

export type Message = Cause | Doubt | Expected | Note;

/** Words for each kind of message, so that one without words does not compile. */
export type Catalogue<M extends Message = Message> = {
  readonly [Kind in M["kind"]]: (message: Extract<M, { kind: Kind }>, say: Say) => string;
};

export type Say = (message: Message) => string;

export function sayingWith(catalogue: Catalogue): Say {
  const say: Say = (message) => catalogue[message.kind](message as never, say);
  return say;
}
