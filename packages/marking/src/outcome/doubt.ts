import type { End } from "./cause.js";

/** Why a check cannot be judged, and is left to review. */
export type Doubt =
  /** The machine could be why `code` did not come back. */
  | { readonly kind: "inconclusive"; readonly code: string; readonly end: End }
  | {
      readonly kind: "rivalFiles";
      readonly name: string;
      readonly paths: readonly [string, string];
    }
  | { readonly kind: "sharedFile"; readonly name: string; readonly path: string };
