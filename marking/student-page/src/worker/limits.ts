// The limits that only the worker can set. Without them, work could take the whole tab down.
import { MEMORY_LIMIT_MIB, WRITING_LIMIT_MIB } from "@tapete/judge/model";
import type { PyodideAPI } from "pyodide";

const MIB = 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** Python raises `MemoryError` when its memory refuses to grow, as it does in a process. */
export function limitMemory(): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on its own memory.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const bytes = this.buffer.byteLength + pages * PAGE_BYTES;
    if (bytes > MEMORY_LIMIT_MIB * MIB) throw new RangeError(`Cannot grow to ${bytes} bytes`);
    return grow.call(this, pages);
  };
}

/** Files are kept in the tab's memory, outside Python's. */
export function limitFiles({ FS }: PyodideAPI, onExcess: () => void): void {
  const { write } = FS;
  FS.write = (stream, ...rest) => {
    const written = write(stream, ...rest);
    if (FS.isFile(stream.object.mode) && stream.position > WRITING_LIMIT_MIB * MIB) onExcess();
    return written;
  };
}
