import type { Doubt } from "../../outcome/doubt.js";
import { endingText } from "../../process/run.js";
import type { Catalogue } from "../catalogue.js";

/** Each follows "To review:". */
export const DOUBTS: Catalogue<Doubt> = {
  inconclusive: ({ code, end }) => `${code} ${endingText(end)}`,
  rivalFiles: ({ name, paths }) => `${paths.join(" and ")} differ, and either could be ${name}`,
  sharedFile: ({ name, path }) => `${name} is missing, but ${path} holds its code too`,
};
