import type { Obstacle } from "./obstacle.js";

/** A remark for the student and the lecturer, which is no fault. */
export type Note =
  | { readonly kind: "takenFor"; readonly path: string; readonly name: string }
  | { readonly kind: "notLookedAt"; readonly obstacle: Obstacle }
  /** `others` lists what was handed in instead, and may be empty. */
  | { readonly kind: "nothingHandedIn"; readonly others: string }
  | { readonly kind: "givenFileChanged"; readonly path: string }
  | { readonly kind: "testCodeLeftOut"; readonly path: string }
  | { readonly kind: "lastBlockLeftOut"; readonly path: string };
