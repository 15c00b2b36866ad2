export { drawStorage } from "@tapete/card-adt/storage";
export type { Storage } from "@tapete/card-adt/storage";
export { traceModule } from "./trace.js";
export { withUnits } from "./units.js";
export type { UnitNames, Units } from "./units.js";
