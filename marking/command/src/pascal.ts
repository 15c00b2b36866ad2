import type { Storage } from "@tapete/card-adt/storage";
import { ImplementationError, MachineError } from "@tapete/errors";
import type { Guest } from "@tapete/guest";
import { loadUnit } from "@tapete/runner/live";
import { cleanUp } from "@tapete/runner/process";

/** Compiles and starts a Pascal unit, whose containers then serve as any module's do. */
export async function loadPascal(name: string): Promise<Guest> {
  // A signal's handler could never run during a module's endless loop, so none is set.
  process.on("exit", cleanUp);
  return {
    module: await loadUnit(name),
    storageOf: (container) =>
      (container as { storage(): Storage | undefined } | undefined)?.storage(),
    blame: (error) =>
      error instanceof MachineError
        ? error
        : new ImplementationError(`${name}: ${(error as Error).message}`),
  };
}
