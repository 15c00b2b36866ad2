export { InputError, MachineError, messageOf } from "@tapete/errors";
export { noAttachments, partOf } from "./lab.js";
export type { Check, Attachments, Lab, Wanted } from "./lab.js";
export { LANGS } from "./lang.js";
export type { Lang } from "./lang.js";
export {
  endOf,
  IDLE_SECONDS,
  isInconclusive,
  MEMORY_LIMIT_MIB,
  OUTPUT_LIMIT_MIB,
  TIME,
  TO_START,
  WRITING_LIMIT_MIB,
} from "./limits.js";
export type { Allowance, End, Ending, Excess } from "./limits.js";
export { plain } from "./line.js";
export type { Line } from "./line.js";
export { missingName, nearMiss } from "./near-miss.js";
export type { Cause } from "./outcome/cause.js";
export type { Note } from "./outcome/note.js";
export type { Obstacle, Unreadable } from "./outcome/obstacle.js";
export { failed, review, unusable } from "./outcome/outcome.js";
export type { Fault, NotPassed, Outcome, Place, Remark } from "./outcome/outcome.js";
export { asUtf8, baseOf, handInOf, isAmongCopies, Source } from "./source.js";
export type { HandIn } from "./source.js";
export { linesOf, shortened, wordsIn } from "./text.js";
