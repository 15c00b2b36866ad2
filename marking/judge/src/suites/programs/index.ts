export { ProgramSuite } from "./suite.js";
export type { Finished, ProgramWork, Ran, Run } from "./work.js";
