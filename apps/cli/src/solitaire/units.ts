import type { Containers } from "@tapete/card-adt";
import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { ContainerError } from "@tapete/solitaire";
import { ImplementationError, UsageError } from "../errors.js";

export interface UnitOptions {
  readonly queue: string;
  readonly stack: string;
}

/** Lends `work` the containers that the options name, and blames the right one if it fails. */
export async function withContainers<T>(
  options: UnitOptions,
  work: (containers: Containers) => T | Promise<T>,
): Promise<T> {
  const containers = {
    createQueue: unit(options.queue).createQueue,
    createStack: unit(options.stack).createStack,
  };
  try {
    return await work(containers);
  } catch (error) {
    if (!(error instanceof ContainerError)) throw error;
    throw new ImplementationError(`${options[error.container]}: ${error.message}`);
  }
}

function unit(name: string): typeof array | typeof linked {
  if (name === "array") return array;
  if (name === "linked") return linked;
  throw new UsageError(`Cannot use ${name}: give array or linked`);
}
