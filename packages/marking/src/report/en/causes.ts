import type { CommonCause } from "../../outcome/cause.js";
import { endingText } from "../../process/run.js";
import type { Catalogue } from "../catalogue.js";

export function hasNo(
  owner: string,
  { name, nearMiss }: { name: string; nearMiss: string | undefined },
): string {
  return `${owner} has no ${name}${nearMiss ? `. Is ${nearMiss} meant to be ${name}?` : ""}`;
}

/** Each follows "got:". */
export const CAUSES: Catalogue<CommonCause> = {
  gave: ({ text }) => text,
  error: ({ text }) => text,
  ended: ({ end }) => `it ${endingText(end)}`,
  missingName: ({ owner = "the work", ...name }) => hasNo(owner, name),
};
