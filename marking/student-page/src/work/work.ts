import type { PackedFile } from "@tapete/judge/lab";
import { Source } from "@tapete/judge/model";
import { pack, unpack } from "./packing.js";

const MOST_VERSIONS = 30;

/** Work that other files replaced, and when they did. */
export interface Version {
  readonly time: number;
  readonly files: readonly PackedFile[];
}

/** The student's files and their earlier versions, which the browser keeps if it can. */
export class Work {
  /** A change makes a new list, so a result can tell whether it is about these files. */
  files: readonly Source[];
  /** The newest comes first. */
  earlier: readonly Version[] = [];
  /** Storage may be full, or forbidden in a frame. */
  isKept = true;

  constructor(
    readonly key: string,
    private readonly starter: readonly Source[],
  ) {
    this.files = starter;
  }

  /** Takes up whatever an earlier visit, or another tab, has kept. */
  async load(): Promise<void> {
    try {
      const json = localStorage.getItem(this.key);
      if (json === null) return;
      const kept = JSON.parse(json) as { files: PackedFile[]; earlier: Version[] };
      this.files = await unpack(kept.files);
      this.earlier = kept.earlier;
    } catch {
      this.isKept = false;
    }
  }

  edit(path: string, text: string): void {
    this.files = this.files.map((file) => (file.path === path ? new Source(path, text) : file));
    this.#save();
  }

  /** What they replace is kept, unless it is the starter, which can always be had. */
  replace(files: readonly Source[]): void {
    const replaced = pack(this.files);
    if (!areSame(replaced, pack(this.starter))) {
      const others = this.earlier.filter((version) => !areSame(version.files, replaced));
      this.earlier = [{ time: Date.now(), files: replaced }, ...others].slice(0, MOST_VERSIONS);
    }
    this.files = files;
    this.#save();
  }

  #save(): void {
    const json = JSON.stringify({ files: pack(this.files), earlier: this.earlier });
    try {
      localStorage.setItem(this.key, json);
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }
}

function areSame(one: readonly PackedFile[], other: readonly PackedFile[]): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
