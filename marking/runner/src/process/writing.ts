import { lstatSync, truncateSync, unlinkSync, writeFileSync, type Stats } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { isSystemError } from "@tapete/errors/system";
import { MachineError, WRITING_LIMIT_MIB } from "@tapete/judge/model";
import { listing, remove } from "../disk/remove.js";

/** What a file or a folder takes on a disk, however empty. */
const BLOCK_BYTES = 4096;
const WATCH_MILLISECONDS = 40;
const REST_OVER_WALK = 200;
const SLOWEST_ENTRY_MILLISECONDS = 1;
const PROBE = Buffer.alloc(64 * 1024, "x");

/** The fewest milliseconds that a walk has taken for each file, which a busy moment cannot raise. */
let quickestEntry = SLOWEST_ENTRY_MILLISECONDS;

/** A file or a folder. Its path is bytes, since a name need not be UTF-8. */
interface Entry {
  readonly path: Buffer;
  readonly stats: Stats;
}

/** What one process writes in its scratch folder. */
export class Writing {
  readonly #folder: string;
  /** The size of all that was there before it started, by its path's bytes. */
  readonly #before: ReadonlyMap<string, number>;
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    const start = performance.now();
    this.#before = new Map(
      this.#entries().map(({ path, stats }) => [path.toString("latin1"), stats.size]),
    );
    quickestEntry = Math.min(quickestEntry, (performance.now() - start) / this.#before.size);
  }

  watch(onExcess: () => void): void {
    // Where the disk is slow to list, looking often would take all our time.
    const rest = Math.max(WATCH_MILLISECONDS, REST_OVER_WALK * quickestEntry * this.#before.size);
    const look = (): void => {
      if (this.isPastLimit) onExcess();
      else this.#timer = setTimeout(look, rest);
    };
    this.#timer = setTimeout(look, rest);
  }

  get isPastLimit(): boolean {
    return this.#isPastLimit(this.#entries());
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /**
   * Call it once the process has ended. It returns whether that wrote past the limit, which it may
   * have done between two looks. What a runaway wrote is taken back, so that it cannot pile up.
   * Throws a `MachineError` if the disk is full, since then no answer can be trusted.
   */
  finish(hasPassedALimit: boolean): boolean {
    const isFull = isDiskFull(this.#folder);
    const entries = this.#entries();
    const isPastLimit = this.#isPastLimit(entries);
    for (const entry of entries)
      unlessGone(() => this.#tidy(entry, hasPassedALimit || isPastLimit));
    if (isFull) throw new MachineError(`Cannot write in ${tmpdir()}: no space left on device`);
    return isPastLimit;
  }

  #isPastLimit(entries: readonly Entry[]): boolean {
    const growth = ({ path, stats }: Entry): number =>
      stats.size - (this.#sizeBefore(path) ?? -BLOCK_BYTES);
    return entries.reduce((sum, entry) => sum + growth(entry), 0) > WRITING_LIMIT_MIB * 2 ** 20;
  }

  #tidy({ path, stats }: Entry, isRunaway: boolean): void {
    const size = this.#sizeBefore(path);
    // A link could lead our own reading and writing out of the folder.
    const isPlain = stats.isFile() || stats.isDirectory();
    if (!isPlain || (isRunaway && size === undefined)) remove(path);
    else if (isRunaway && stats.isFile() && stats.size > size!) truncateSync(path, size);
  }

  #sizeBefore(path: Buffer): number | undefined {
    return this.#before.get(path.toString("latin1"));
  }

  /** A folder comes after what it holds. */
  #entries(): Entry[] {
    const entries: Entry[] = [];
    const visit = (path: Buffer): void =>
      unlessGone(() => {
        const stats = lstatSync(path);
        if (stats.isDirectory()) for (const inner of listing(path)) visit(inner.path);
        entries.push({ path, stats });
      });
    visit(Buffer.from(this.#folder));
    return entries;
  }
}

/** A file may never have been made, or the process may be removing it. */
function unlessGone(act: () => void): void {
  try {
    act();
  } catch (error) {
    if (!isSystemError(error)) throw error;
  }
}

/** It tries to write, since a quota or a want of inodes does not show in the free space. */
function isDiskFull(folder: string): boolean {
  const probe = join(folder, `.probe-${Math.random()}`);
  try {
    writeFileSync(probe, PROBE, { flag: "wx" });
    return false;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return error.code === "ENOSPC" || error.errno === -constants.errno.EDQUOT;
  } finally {
    unlessGone(() => unlinkSync(probe));
  }
}
