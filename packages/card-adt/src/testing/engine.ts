// What tapete's marking of labs shares with the kit. It is no part of the published interface.
export { call, numbered, REMOVE, times } from "./calls.js";
export type { Call, Kind } from "./calls.js";
export { ADD, adds, fillAndDrain, LAWS, MANY, OBJECTS, removes, rotations } from "./laws.js";
export type { Law, Policy } from "./laws.js";
export { shrink } from "./shrink.js";
