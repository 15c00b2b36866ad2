export { remove } from "./process/remove.js";
export {
  ImplementationError,
  InputError,
  isSystemError,
  MachineError,
  reasonOf,
} from "./errors.js";
export { shellWord } from "./line.js";
export type { Line } from "./line.js";
export { LANGS } from "./lang.js";
export type { Lang } from "./lang.js";
