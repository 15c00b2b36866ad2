// A lab as JSON, which `tapete lab page` writes into the student's page.
import type { Lang } from "../model/lang.js";

export type PackedFile = readonly [path: string, base64: string];

export interface PackedLab {
  readonly name: string;
  /** What a browser keeps the student's work under. */
  readonly id: string;
  readonly lang: Lang;
  readonly files: readonly PackedFile[];
}

/** A public case of a program, as the solution's terminal shows it. */
export interface RunExample {
  readonly part: string;
  /** As they are typed after its name. */
  readonly args: string;
  readonly pieces: readonly (readonly [kind: string, text: string])[];
  /** The text of each file that it writes, by its path. */
  readonly files: Readonly<Record<string, string>>;
}
