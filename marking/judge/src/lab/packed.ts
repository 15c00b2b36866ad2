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
