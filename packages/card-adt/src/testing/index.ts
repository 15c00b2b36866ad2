export { CHECK_IDS, checkQueue, checkStack } from "./check.js";
export type { CheckResult, FailedCheck, PassedCheck } from "./check.js";
export { trace } from "./trace.js";
export type { TraceStep } from "./trace.js";
