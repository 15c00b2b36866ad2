export { shownRuns } from "./shown-runs.js";
export type { ShownRun } from "./shown-runs.js";
export { ProgramSuite } from "./suite.js";
export type { Finished, Piece, ProgramWork, Ran, Run } from "./work.js";
