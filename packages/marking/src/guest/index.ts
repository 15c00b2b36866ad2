export { drawStorage } from "../storage/diagram.js";
export type { Storage } from "../storage/storage.js";
export { traceModule } from "./trace.js";
export { withUnits } from "./units.js";
export type { UnitNames, Units } from "./units.js";
