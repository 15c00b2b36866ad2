// Files as bytes, as text and as JSON. The bytes are kept, since Python has its own rules for them.
import type { PackedFile } from "@tapete/judge/lab";
import { Source } from "@tapete/judge/model";

/** Its text is UTF-8, or whatever a byte order mark says. */
export function sourceOf(path: string, bytes: Uint8Array): Promise<Source> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(new Source(path, reader.result as string, bytes));
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(new Blob([bytes.slice()]));
  });
}

export function pack(files: readonly Source[]): PackedFile[] {
  return files.map(({ path, bytes }) => [path, toBase64(bytes)]);
}

export function unpack(files: readonly PackedFile[]): Promise<Source[]> {
  return Promise.all(files.map(([path, base64]) => sourceOf(path, fromBase64(base64))));
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
