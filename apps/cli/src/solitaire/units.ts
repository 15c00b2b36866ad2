import { withUnits, type UnitNames, type Units } from "@tapete/runner/guest";
import { BUILT_IN } from "../containers.js";
import { withModulesInProcess } from "../students-code.js";

export type UnitOptions = UnitNames;

/** Lends `work` the containers that the options name. */
export function withContainers<T>(
  options: UnitOptions,
  work: (units: Units) => T | Promise<T>,
): Promise<T> {
  return withModulesInProcess([options.queue, options.stack], () =>
    withUnits(options, BUILT_IN, work),
  );
}
