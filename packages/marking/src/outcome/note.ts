/** A remark for the student and the lecturer, which is no fault. */
export type Note = { readonly kind: "takenFor"; readonly path: string; readonly name: string };
