// What files/drivers/python/driver.py is sent, and what it sends back.
// A request's `kind` names the driver's module that answers it.
// Every path is within the driver's folder, with `/` between its parts.
import type { Source } from "../model/source.js";
import type { Answer, Returned } from "../suites/examples/interpreter.js";
import type { Status, Unit } from "../suites/units/work.js";

export interface Setup {
  /** `parts` are a file's folders in the hand-in and then its module's name, in lower case. */
  readonly files: readonly { path: string; parts: readonly string[]; isGiven: boolean }[];
  /** The path of each module that the lab names, or null if it was not handed in. */
  readonly modules: Readonly<Record<string, string | null>>;
  /** The names that can be imported as packages. */
  readonly folders: readonly string[];
  /** The keys of the top-level statements that ended an earlier process. */
  readonly hung: readonly string[];
  /** Whether a star imports what the work's `__all__` leaves out, as a docstring's examples need. */
  readonly ignoresAll: boolean;
  /** It decides the order of a set of strings. Only a lab's own solution is run on any but 0. */
  readonly hashSeed: number;
  /** The same for what `random` draws. */
  readonly randomSeed: number;
  /** Whether it needs a Python that no work has touched. */
  readonly isAlone: boolean;
  /** The installed modules that the lab imports, and where Python finds them. */
  readonly packages: readonly string[];
  readonly sitePaths: readonly string[];
}

export interface Where {
  readonly path: string;
  readonly line: number;
}

export interface Statement extends Where {
  readonly key: string;
}

/** An exception. */
export interface Thrown {
  readonly text: string;
  /** How it would read with no notes, and as each class that it derives from. */
  readonly like: string[];
  /** Whether it comes from no `raise` or `assert` in the work or the lab. */
  readonly isPythons?: boolean;
  /** The innermost line of the student's that it came through. */
  readonly place?: Where;
  readonly syntax?: Where;
  /** A module that is not there. */
  readonly absent?: string | null;
  /** What Python's own library does not have, or refuses on this system. */
  readonly notInLibrary?: string | null;
  /** `owner` is a class, a file, or "" for a plain name. */
  readonly lack?: { owner: string; name: string; present: string[] };
  /** Why the top-level statement that would have defined that name was skipped. */
  readonly because?: Thrown;
  /** The key of that statement, if it did not raise but ended a process. */
  readonly hung?: string;
}

/** What any request may send, as the work's files load. */
export type LoadMessage =
  | { kind: "running"; statement: Statement | null }
  /** With no error, it asked for input. */
  | { kind: "skipped"; statement: Statement; error: Thrown | null }
  | { kind?: undefined };

export type ScriptMessage =
  | ((Returned | { kind: "raised"; error: Thrown; output: string }) &
      Pick<Answer, "calls" | "seconds">)[]
  | { kind: "call"; caller: string; callee: string };

export interface RunReport {
  readonly kind: "ran";
  /** With the marks of each `input()`. A run that ends its process leaves this in a file instead. */
  readonly output?: string | null;
  readonly error?: Thrown;
  readonly floods?: boolean;
  readonly readsPastInput?: boolean;
  readonly unreadLines?: number | null;
  readonly seconds?: number;
}

/** Before its report come the files that a run changed, or deleted. */
export type ProgramMessage = RunReport | { kind: "file"; path: string; bytes: string | null };

export interface TestFailure {
  /** The test's lines, up to the one that failed. */
  readonly steps: string[];
  readonly line: number | null;
  /** The test's parameters, or its subtest's. */
  readonly inputs: string[];
  /** The test's error, and then any that it may have caught. */
  readonly errors: [Thrown, ...Thrown[]];
}

export type UnitMessage =
  | { kind: "found"; units: Omit<Unit, "lines">[] }
  | { kind: "unloaded"; failure: TestFailure }
  | {
      kind: "verdict";
      key: string;
      status: Status;
      subtests: Status[];
      failure: TestFailure | null;
      seconds: number;
    };

export interface Outline {
  /** Its functions, classes and methods, with the attributes that each uses. */
  readonly definitions: { name: string; attributes: string[] }[];
  /** All that it binds at its top level. */
  readonly names: string[];
  /** A statement that imports each of those that it imports. */
  readonly imports: Partial<Record<string, string>>;
  /** The first word of each module that it imports, and each module that it imports all of. */
  readonly imported: string[];
  readonly starred: string[];
  /** The names that it uses and binds nowhere: those that Python lacks, and those that it has. */
  readonly free: string[];
  readonly builtIns: string[];
  /** The names that its classes define, and the fields that it sets. */
  readonly members: string[];
  /** The names and attributes that it uses, with `assert`, `raise` and `set` for their syntax. */
  readonly words: string[];
  /** Each name that it must import from a module in order to load. */
  readonly taken: [module: string | null, name: string][];
  /** What it imports from outside Python's own library, by full dotted names. */
  readonly foreign: string[];
  readonly error?: { line: number; text: string };
}

export type VaryMessage =
  | { kind: "function"; name: string; title: string; line: number }
  | { kind: "case"; steps: { code: string; line: number }[] }
  | { kind: "error"; text: string; line: number };

/** One character a byte, since only Python knows a source file's encoding. */
export function sent({ compilable }: Pick<Source, "compilable">): string {
  return Array.from(compilable, (byte) => String.fromCharCode(byte)).join("");
}

/** The bytes of a file that the driver has sent in the same way. */
export function received(characters: string): Uint8Array {
  // `Uint8Array.from` would first make a list of the characters, and a file may have millions.
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

export function moduleOf(path: string): string {
  return path.replace(/(\/__init__)?\.py$/i, "").replaceAll("/", ".");
}
