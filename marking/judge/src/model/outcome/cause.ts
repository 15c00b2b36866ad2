import type { End } from "../limits.js";
import type { ContainerCause } from "./containers.js";
import type { ExampleCause } from "./examples.js";
import type { GameCause } from "./game.js";
import type { NodeCause } from "./node.js";
import type { PascalCause } from "./pascal.js";
import type { ProgramCause } from "./programs.js";

/** What the work did, where a check expected something else. */
export type Cause =
  CommonCause | ContainerCause | ExampleCause | GameCause | NodeCause | PascalCause | ProgramCause;

export type CommonCause =
  /** A value or some output, as the work's own language writes it. */
  | { readonly kind: "gave"; readonly text: string }
  /** An exception or a compiler's error, in the language's own words. */
  | { readonly kind: "error"; readonly text: string }
  | { readonly kind: "ended"; readonly end: End }
  /** `owner` is a file or a class. `nearMiss` is a name of theirs that may be meant for it. */
  | {
      readonly kind: "missingName";
      readonly owner: string | undefined;
      readonly name: string;
      readonly nearMiss: string | undefined;
    };
