import type { Note } from "../../outcome/note.js";
import type { Catalogue } from "../catalogue.js";

/** Each is a sentence. */
export const NOTES: Catalogue<Note> = {
  takenFor: ({ path, name }) => `${path} is taken for ${name}.`,
};
