import type { End } from "../limits.js";
import type { ContainerDoubt } from "./containers.js";
import type { PythonDoubt } from "./examples.js";
import type { GameDoubt } from "./game.js";
import type { NodeDoubt } from "./node.js";
import type { Obstacle, Unreadable } from "./obstacle.js";
import type { PascalDoubt } from "./pascal.js";
import type { ProgramDoubt } from "./programs.js";

/** Why a check cannot be judged, and is left to review. */
export type Doubt =
  CommonDoubt | ContainerDoubt | GameDoubt | NodeDoubt | PascalDoubt | ProgramDoubt | PythonDoubt;

export type CommonDoubt =
  /** The machine could be why `code` did not come back. */
  | { readonly kind: "inconclusive"; readonly code: string; readonly end: End }
  | { readonly kind: "inconclusiveLoad"; readonly path: string; readonly end: End }
  | { readonly kind: "unreadableHandIn"; readonly why: Unreadable }
  /** The work was not found, and may be behind any of these. */
  | { readonly kind: "mayBeUnopened"; readonly obstacles: readonly Obstacle[] }
  /** `name` is imported, and is neither handed in nor in Python's own library. */
  | { readonly kind: "absentImport"; readonly name: string }
  | { readonly kind: "needsOwnFile"; readonly file: string }
  | {
      readonly kind: "rivalFiles";
      readonly name: string;
      readonly paths: readonly [string, string];
    }
  /** The program `name` was not found, and these files hold code. */
  | { readonly kind: "mayBeMisnamed"; readonly name: string; readonly paths: readonly string[] }
  /** The check is hidden, and its doubt would give its input away. */
  | { readonly kind: "hiddenDoubt" }
  | { readonly kind: "unmarkedPart"; readonly part: string }
  | { readonly kind: "sharedFile"; readonly name: string; readonly path: string };
