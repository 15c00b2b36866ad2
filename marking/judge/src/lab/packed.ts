// A lab as JSON, which `tapete lab page` writes into the student's page.
import type { Lang } from "../model/lang.js";

export type PackedFile = readonly [path: string, base64: string];

/** A public case of a program, as the solution's terminal shows it. */
export interface RunExample {
  readonly part: string;
  /** As they are typed after its name. */
  readonly args: string;
  readonly pieces: readonly (readonly [kind: string, text: string])[];
  /** The text of each file that it writes, by its path. */
  readonly files: Readonly<Record<string, string>>;
}

export interface PackedLab {
  readonly name: string;
  /** It stands for the lecturer's folder, which may hold one lab after another. */
  readonly origin: string;
  /** A short hash of each public check. They tell a corrected lab from the next one. */
  readonly checks: readonly string[];
  /** What the pages of the first release kept this lab's work under. */
  readonly formerId: string;
  readonly lang: Lang;
  readonly files: readonly PackedFile[];
  readonly examples: readonly RunExample[];
}
