export { traceModule } from "./trace.js";
export { withUnits } from "./units.js";
export type { UnitNames, Units } from "./units.js";
