import type { Containers } from "@tapete/card-adt";
import { ContainerError } from "@tapete/solitaire";
import { hosting } from "../adt/guest.js";
import { loadModule } from "../adt/load.js";
import { ImplementationError, UsageError } from "../errors.js";

export interface UnitOptions {
  readonly queue: string;
  readonly stack: string;
}

/** Lends `work` the containers that the options name, and blames the right one if it fails. */
export function withContainers<T>(
  options: UnitOptions,
  work: (containers: Containers) => T | Promise<T>,
): Promise<T> {
  return hosting([options.queue, options.stack], async () => {
    const containers = {
      createQueue: await factory(options.queue, "createQueue"),
      createStack: await factory(options.stack, "createStack"),
    };
    try {
      return await work(containers);
    } catch (error) {
      if (!(error instanceof ContainerError)) throw error;
      const name = options[error.container];
      throw new ImplementationError(`${name}: ${error.message}. Try: tapete adt check ${name}`);
    }
  });
}

async function factory<Name extends keyof Containers>(
  module: string,
  name: Name,
): Promise<Containers[Name]> {
  const create = (await loadModule(module))[name];
  if (create === undefined)
    throw new UsageError(`Cannot use ${module}: it does not export ${name}`);
  return create;
}
