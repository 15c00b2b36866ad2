import type { Containers } from "@tapete/card-adt";
import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";

/** The containers that a command takes by name. Each has a queue, a stack or both. */
export const BUILT_IN = new Map<string, Partial<Containers>>(Object.entries({ array, linked }));

/** Their names, as the help lists them. */
export const BUILT_IN_NAMES = [...BUILT_IN.keys()].join(", ");

export const MODULE_HELP = `${BUILT_IN_NAMES}, or the path of a .js, .ts or .pas file`;
