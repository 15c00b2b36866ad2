// Loads a user's containers into this process, for the solitaire and for `adt trace`.
import { storageOf, type Storage } from "@tapete/card-adt/storage";
import { ImplementationError, InputError } from "@tapete/errors";
import { BUILT_IN } from "./built-in.js";
import { framesOf, withSlashes } from "./frames.js";
import { itemText } from "./item-text.js";
import { loadFailure, loadFile, type LoadFailure, type Module } from "./load.js";
import { isPascal, locateModule } from "./locate.js";

/**
 * A built-in module, or a user's JavaScript, TypeScript or Pascal.
 * The marker hands one to the CLI, which may be of another version, so it never loses a member.
 */
export interface Guest {
  readonly module: Module;
  storageOf(container: unknown): Storage | undefined;
  /** Names the file, and the line, behind what one of its calls threw. Absent for our own. */
  readonly blame?: (error: unknown) => Error;
}

const inJavaScript = (container: unknown): Storage | undefined => storageOf(container, itemText);

export type PascalLoader = (path: string) => Promise<Guest>;

export async function loadGuest(name: string, loadPascal: PascalLoader): Promise<Guest> {
  const module = BUILT_IN.get(name);
  if (module) return { module, storageOf: inJavaScript };
  try {
    return await (isPascal(name) ? loadPascal(name) : loadJavaScript(name));
  } catch (error) {
    // By name, because the marker's build has its own copy of the class.
    throw error instanceof Error && error.name === "InputError"
      ? new InputError(`Cannot load ${name}: ${error.message}`)
      : error;
  }
}

async function loadJavaScript(name: string): Promise<Guest> {
  const path = locateModule(name);
  keepOutputApart();
  const module = await loadFile(path).catch((error: unknown) => {
    throw new InputError(failureText(loadFailure(error)));
  });
  function blame(error: unknown): Error {
    const line = framesOf(error).find((frame) => frame.path === withSlashes(path))?.line;
    return new ImplementationError(`${name}${line ? `, line ${line}` : ""}: ${String(error)}`);
  }
  return { module, storageOf: inJavaScript, blame };
}

function failureText(failure: LoadFailure): string {
  if (failure.kind === "notUtf8") return "it is not UTF-8 text. Save it as UTF-8";
  if (failure.kind === "error") return failure.text;
  return `syntax error${failure.line ? ` on line ${failure.line}` : ""}: ${failure.text}`;
}

/** A student's debugging lines stay visible, and out of the JSON. The command keeps its own way out. */
function keepOutputApart(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}
