// Loads a user's containers into this process, for the solitaire and for `adt trace`.
import { storageOf, type Storage } from "@tapete/card-adt/storage";
import { ImplementationError, InputError, MachineError } from "@tapete/judge/model";
import { inEnglish } from "@tapete/judge/words";
import { framesOf, withSlashes } from "../languages/node/frames.js";
import { loadFailure, loadFile, type BuiltIn, type Module } from "../languages/node/load.js";
import { isPascal, locateModule } from "../languages/node/locate.js";
import { itemText } from "./item-text.js";

/** A built-in module, or a user's JavaScript, TypeScript or Pascal. */
export interface Guest {
  readonly module: Module;
  storageOf(container: unknown): Storage | undefined;
  /** Names the file, and the line, behind what one of its calls threw. Absent for our own. */
  readonly blame?: (error: unknown) => Error;
}

const inJavaScript = (container: unknown): Storage | undefined => storageOf(container, itemText);

export async function loadGuest(name: string, builtIn: BuiltIn): Promise<Guest> {
  const module = builtIn.get(name);
  if (module) return { module, storageOf: inJavaScript };
  try {
    return await (isPascal(name) ? loadPascal(name) : loadJavaScript(name, builtIn));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`Cannot load ${name}: ${error.message}`)
      : error;
  }
}

async function loadPascal(name: string): Promise<Guest> {
  const { loadUnit } = await import("./load-unit.js");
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

async function loadJavaScript(name: string, builtIn: BuiltIn): Promise<Guest> {
  const path = locateModule(name, builtIn);
  keepOutputApart();
  const module = await loadFile(path).catch((error: unknown) => {
    throw new InputError(inEnglish(loadFailure(error)));
  });
  function blame(error: unknown): Error {
    const line = framesOf(error).find((frame) => frame.path === withSlashes(path))?.line;
    return new ImplementationError(`${name}${line ? `, line ${line}` : ""}: ${String(error)}`);
  }
  return { module, storageOf: inJavaScript, blame };
}

/** A student's debugging lines stay visible, and out of the JSON. The command keeps its own way out. */
function keepOutputApart(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}
