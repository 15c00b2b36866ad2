import type { CommonNote } from "../../outcome/note.js";
import type { Catalogue } from "../catalogue.js";

/** Each is a sentence. */
export const NOTES: Catalogue<CommonNote> = {
  takenFor: ({ path, name }) => `${path} is taken for ${name}.`,
  notLookedAt: ({ obstacle }, say) => `Not looked at: ${say(obstacle)}.`,
  nothingHandedIn: ({ others }) =>
    `No file of this lab was handed in${others && `, only ${others}`}.`,
  replacesEarlier: () => "This hand-in replaces an earlier one.",
  leftToLecturer: ({ part }) => `${part} is marked by hand, and is left out of this score.`,
  givenFileChanged: ({ path }) => `${path} is not as it was handed out, so ours was used.`,
  onlyHandout: () =>
    "Only the examples that were handed out are checked here, so your real mark may differ.",
  statementSkipped: ({ place, cause }, say) =>
    `${place.file}, line ${place.line} was skipped: ${say(cause).replace(/(?<![?.])$/, ".")}`,
  lastBlockLeftOut: ({ path }) => `The test code at the end of ${path} was left out.`,
};
