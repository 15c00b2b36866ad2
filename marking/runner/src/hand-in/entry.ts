import type { Unreadable } from "@tapete/judge/model";

/** A file, folder or link, in a folder or a zip. Its path is only ever read, never written to. */
export interface Entry {
  readonly path: readonly string[];
  readonly type: "file" | "folder" | "link";
  /** In bytes, unpacked. */
  readonly size: number;
  /** Throws an `UnreadableError` for contents that are damaged. */
  read(): Promise<Buffer>;
}

/** Something that was handed in cannot be read. */
export class UnreadableError extends Error {
  constructor(readonly why: Unreadable) {
    super(why.kind);
  }
}

/** What systems, editors and package managers leave behind. */
const CLUTTER =
  /^(\..*|__MACOSX|__pycache__|__history|__recovery|node_modules|site-packages|Thumbs\.db|desktop\.ini)$/i;

export function isClutter(name: string): boolean {
  // `..` is no clutter: a zip that holds it is odd, but may still hold the work.
  // Nor is the folder of a participant whose name starts with a dot.
  return name !== ".." && CLUTTER.test(name) && !/^\.(?!_).*_assignsubmission_/.test(name);
}

export function nameOf({ path }: Pick<Entry, "path">): string {
  return path.at(-1) ?? "";
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isOtherArchive(name: string): boolean {
  return /\.(rar|7z|tar|tgz|gz|bz2|xz|zst|zipx|arj)$/i.test(name);
}

export function tooManyEntries(limit: number): UnreadableError {
  return new UnreadableError({ kind: "tooManyEntries", limit });
}
