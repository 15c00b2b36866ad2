import type { ContainerExpected } from "./containers.js";
import type { ExampleExpected } from "./examples.js";
import type { GameExpected } from "./game.js";
import type { ProgramExpected } from "./programs.js";

/** What a check expected of the work. */
export type Expected =
  CommonExpected | ContainerExpected | ExampleExpected | GameExpected | ProgramExpected;

export type CommonExpected =
  /** A value or some output, as the work's own language writes it. */
  | { readonly kind: "toGive"; readonly text: string }
  | { readonly kind: "toWork" }
  | { readonly kind: "toLoad"; readonly file: string }
  | { readonly kind: "toCompile"; readonly file: string }
  | { readonly kind: "toExport"; readonly name: string }
  | { readonly kind: "toExist"; readonly file: string };
