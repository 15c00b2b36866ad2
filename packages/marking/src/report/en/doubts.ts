import type { CommonDoubt } from "../../outcome/doubt.js";
import { endingText } from "../../process/run.js";
import type { Catalogue } from "../catalogue.js";

/** Each follows "To review:". */
export const DOUBTS: Catalogue<CommonDoubt> = {
  inconclusive: ({ code, end }) => `${code} ${endingText(end)}`,
  inconclusiveLoad: ({ path, end }) => `${path} ${endingText(end)} as it loaded`,
  unreadableHandIn: ({ why }, say) => `the hand-in ${say(why)}`,
  mayBeUnopened: ({ obstacles }, say) => obstacles.map(say).join("; "),
  absentImport: ({ name }) =>
    `it imports ${name}, which is neither handed in nor in Python's own library`,
  needsOwnFile: ({ file }) => `it needs its own ${file}, which cannot be used`,
  rivalFiles: ({ name, paths }) => `${paths.join(" and ")} differ, and either could be ${name}`,
  unmarkedPart: ({ part }) => `${part} has not been marked by hand yet`,
  sharedFile: ({ name, path }) => `${name} is missing, but ${path} holds its code too`,
};
