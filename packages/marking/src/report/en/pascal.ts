import type { PascalCause, PascalDoubt } from "../../outcome/pascal.js";
import type { Catalogue } from "../catalogue.js";

const STACK_OVERFLOW = "the stack overflowed. Does a function call itself?";
const RUN_TIME_ERRORS: Partial<Record<number, string>> = {
  106: "it read something that is not a number",
  200: "a division by zero",
  201: "an index or a value is out of its range",
  202: STACK_OVERFLOW,
  203: "the heap is full",
  204: "a node was given to Dispose twice, or is no node",
  215: "an arithmetic overflow",
  216: "it followed a pointer that is Nil, was never set, or leads to a disposed node",
};

export const PASCAL: Catalogue<PascalCause | PascalDoubt> = {
  notWritten: () => "it is not written yet",
  neverSet: () => "a result that was never set",
  runTimeError: ({ number }) => {
    const meaning = RUN_TIME_ERRORS[number];
    return `run-time error ${number}${meaning ? `: ${meaning}` : ""}`;
  },
  stackOverflow: () => STACK_OVERFLOW,
  raised: ({ text }) => `it raised ${text}`,
  halted: () => "it stopped the program",
  notInInterface: ({ routine }) =>
    `${routine} is not in the unit's interface, with the statement's header`,
  misspelt: ({ text, written = "it", meant }) => `${text}. Is ${written} meant to be ${meant}?`,
  doesNotLink: () => "it does not link",

  cannotBuild: ({ path, cause }, say) => `${path} cannot be built with the checks: ${say(cause)}`,
  turboPascalName: ({ path, line, name }) =>
    `${path}, line ${line} uses ${name}, which Turbo Pascal has and Free Pascal lacks`,
  absentUnit: ({ path, unit }) => `${path} uses the unit ${unit}, which is not on this machine`,
  needsOwnTypes: ({ path, unit, cause }, say) =>
    `${path} needs its own ${unit}, which cannot be used: ${say(cause)}`,
};
