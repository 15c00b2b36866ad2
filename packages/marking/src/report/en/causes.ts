import type { Cause } from "../../outcome/cause.js";
import { endingText } from "../../process/run.js";
import type { Catalogue } from "../catalogue.js";

/** Each follows "got:". */
export const CAUSES: Catalogue<Cause> = {
  gave: ({ text }) => text,
  error: ({ text }) => text,
  ended: ({ end }) => `it ${endingText(end)}`,
  missingName: ({ owner = "the work", name, nearMiss }) =>
    `${owner} has no ${name}${nearMiss ? `. Is ${nearMiss} meant to be ${name}?` : ""}`,
};
