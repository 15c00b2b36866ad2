import type { Obstacle } from "./outcome/obstacle.js";
import type { Place } from "./outcome/outcome.js";
import { linesOf, shortened } from "./text.js";

const LONGEST_LINE = 160;

/** Folders where tools put their own copies of the work. */
const COPIES = /(^|\/)(backup|dist|build|out|coverage)\//i;

const UTF8 = new TextEncoder();

/** A file of a lab or of a hand-in. Whoever read it has decoded it. */
export class Source {
  constructor(
    /** Within the hand-in, with `/` between folders. */
    readonly path: string,
    readonly text: string,
    /** As they were saved. A language has its own rules for reading them. */
    readonly bytes: Uint8Array = UTF8.encode(text),
  ) {}

  get name(): string {
    return baseOf(this.path);
  }

  /** Whether it is where a tool would put a copy, and so counts only if there is no original. */
  get isCopy(): boolean {
    return isAmongCopies(this.path);
  }

  /** As a compiler should get it: as it is, unless it is UTF-16, which PowerShell writes. */
  get compilable(): Uint8Array {
    return this.bytes.includes(0) ? UTF8.encode(this.text) : this.bytes;
  }

  /** Whether two files differ in no more than their line ends and blank space at the end. */
  isSameAs(other: Source): boolean {
    const bare = ({ text }: Source): string => linesOf(text.trimEnd()).join("\n");
    return bare(this) === bare(other);
  }

  place(line: number): Place {
    const text = (linesOf(this.text)[line - 1] ?? "").replaceAll("\t", " ").trim();
    return { file: this.path, line, text: shortened(text, LONGEST_LINE) };
  }
}

/** One student's work, in memory. */
export interface HandIn {
  readonly sources: readonly Source[];
  /** The paths of the files that are not in the lab's language. */
  readonly others: readonly string[];
  /** Those of them that are plain text, and so could be work under a wrong name. */
  readonly texts: readonly Source[];
  /** What could hold work but cannot be opened. */
  readonly unopened: readonly Obstacle[];
}

/** Files of the lab's own, as if a student had handed them in. */
export function handInOf(sources: readonly Source[]): HandIn {
  return { sources, others: [], texts: [], unopened: [] };
}

export function baseOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function isAmongCopies(path: string): boolean {
  return COPIES.test(path);
}

/** The text of some bytes, with any byte order mark, if they are UTF-8. */
export function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
