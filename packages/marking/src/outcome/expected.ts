/** What a check expected of the work. */
export type Expected =
  /** A value or some output, as the work's own language writes it. */
  | { readonly kind: "toGive"; readonly text: string }
  | { readonly kind: "toWork" }
  | { readonly kind: "toLoad"; readonly file: string }
  | { readonly kind: "toExist"; readonly file: string };
