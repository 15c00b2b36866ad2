// The latest files of each lab, in localStorage, where a key is saved before the page can close.
import type { PackedFile, PackedLab } from "@tapete/judge/lab";
import type { Version } from "./versions.js";

interface Draft extends Version {
  readonly time: number;
  /** Those of the lab that it was written for. */
  readonly checks: readonly string[];
  readonly paths: readonly string[];
}

/** Each lab that a lecturer's folder has held has a draft of its own, so none overwrites another. */
export class Drafts {
  readonly key: string;
  readonly #prefix: string;

  /** `paths` are those of the files to hand in. */
  constructor(
    private readonly lab: PackedLab,
    private readonly paths: readonly string[],
  ) {
    this.#prefix = `tapete.draft.${lab.origin}.`;
    this.key = this.#prefix + lab.checks.join("");
  }

  own(): Draft | undefined {
    return stored<Draft>(this.key);
  }

  /** The newest that was written for this lab, as it is or before or after a correction. */
  latest(): Pick<Draft, "files" | "paths"> | undefined {
    const { checks, formerId, name } = this.lab;
    const [latest] = this.#keys()
      .map((key) => stored<Draft>(key)!)
      .filter((draft) => areMostlySame(draft.checks, checks))
      .sort((a, b) => b.time - a.time);
    // The first release kept no checks, so only a built-in lab is known to be the same.
    const former = formerId === name ? this.#former() : undefined;
    return latest ?? (former && { files: former.files, paths: this.paths });
  }

  /** The work on this folder's other labs, and all that the first release kept. */
  others(): Version[] {
    const former = this.#former();
    return [
      ...this.#keys().flatMap((key) => (key === this.key ? [] : stored<Draft>(key)!)),
      ...(former ? [{ files: former.files }, ...former.earlier] : []),
    ];
  }

  save(files: readonly PackedFile[]): void {
    const draft: Draft = { time: Date.now(), files, checks: this.lab.checks, paths: this.paths };
    localStorage.setItem(this.key, JSON.stringify(draft));
  }

  #keys(): string[] {
    return Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
  }

  #former(): { files: PackedFile[]; earlier: Version[] } | undefined {
    return stored(`tapete.lab.${this.lab.formerId}`);
  }
}

function stored<T>(key: string): T | undefined {
  return (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? undefined;
}

function areMostlySame(one: readonly string[], other: readonly string[]): boolean {
  const shared = one.filter((check) => other.includes(check));
  return 2 * shared.length > Math.min(one.length, other.length);
}
