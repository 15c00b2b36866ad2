// Earlier files, in IndexedDB, which has room for them all. Nothing is ever changed or deleted there.
import type { PackedFile } from "@tapete/judge/lab";
import type { Range } from "@tapete/judge/score";

const STORE = "versions";
const ORIGIN = "origin";

export interface Version {
  /** The first release did not keep the time of its latest files. */
  readonly time?: number;
  readonly files: readonly PackedFile[];
  /** If they were checked. */
  readonly score?: Range | undefined;
}

/** The versions of every lab that one folder of a lecturer's has held. */
export class Versions {
  /** Those that the browser refused, which last as long as the page. */
  readonly unkept: Version[] = [];
  #database: IDBDatabase | undefined;

  constructor(private readonly origin: string) {}

  async open(): Promise<void> {
    const opening = indexedDB.open("tapete");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(STORE, { autoIncrement: true }).createIndex(ORIGIN, ORIGIN);
    this.#database = await resultOf(opening);
  }

  add(version: Version): void {
    try {
      const transaction = this.#database!.transaction(STORE, "readwrite");
      transaction.onabort = () => this.unkept.push(version);
      transaction.objectStore(STORE).add({ ...version, [ORIGIN]: this.origin });
      // Left to itself, it would commit only if the page were still open to hear of the write.
      transaction.commit();
    } catch {
      this.unkept.push(version);
    }
  }

  async all(): Promise<Version[]> {
    const index = this.#database?.transaction(STORE).objectStore(STORE).index(ORIGIN);
    const kept = index ? await resultOf(index.getAll(this.origin) as IDBRequest<Version[]>) : [];
    return [...kept, ...this.unkept];
  }
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}
