// What only JavaScript and TypeScript work can do.
import type { ContainerKind } from "./containers.js";

export type NodeCause =
  | { readonly kind: "threw"; readonly text: string }
  | { readonly kind: "syntaxError"; readonly line: number | undefined; readonly text: string }
  | { readonly kind: "notUtf8" }
  | { readonly kind: "waitsForEver" }
  /** An object that looks like `text`, but was never an item. */
  | { readonly kind: "gaveOtherObject"; readonly text: string }
  | { readonly kind: "gaveByGetter"; readonly text: string }
  | { readonly kind: "factoryGave"; readonly factory: string; readonly text: string }
  | { readonly kind: "missingExport"; readonly name: string; readonly nearMiss: string | undefined }
  | {
      readonly kind: "missingMethod";
      readonly container: ContainerKind;
      readonly name: string;
      readonly nearMiss: string | undefined;
    };

export type NodeDoubt =
  | { readonly kind: "absentModule"; readonly path: string; readonly name: string }
  /** Only tsc, which reads every file at once, can put in the values of such an enum. */
  | { readonly kind: "declaredEnum"; readonly path: string; readonly name: string };
