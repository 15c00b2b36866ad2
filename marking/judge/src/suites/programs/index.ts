export { ProgramSuite } from "./suite.js";
export type { Finished, Piece, ProgramWork, Ran, Run } from "./work.js";
