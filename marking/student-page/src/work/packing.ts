// Files as bytes, as text and as JSON. The bytes are kept, since Python has its own rules for them.
import type { PackedFile } from "@tapete/judge/lab";
import { asUtf8, Source } from "@tapete/judge/model";

/** The comment, on one of its first two lines, in which a Python file names its encoding. */
const CODING = /^((?:[ \t]*(?:#.*)?\r?\n)??[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)/;

/** Its text is UTF-8, or whatever a byte order mark or that comment says. */
export function sourceOf(path: string, bytes: Uint8Array): Promise<Source> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(new Source(path, reader.result as string, bytes));
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(new Blob([bytes.slice()]), encodingOf(bytes));
  });
}

function encodingOf(bytes: Uint8Array): string {
  if (asUtf8(bytes) !== undefined) return "utf-8";
  const [, , name = "utf-8"] = CODING.exec(new TextDecoder().decode(bytes)) ?? [];
  // A browser spells Python's latin-1 and iso8859_15 as latin1 and iso8859-15.
  return name.replaceAll("_", "-").replace(/^latin-/i, "latin");
}

/** Whether some of its bytes could not be decoded, and would be lost in an edit. */
export function isGarbled({ text, bytes }: Source): boolean {
  return text.includes("\uFFFD") && asUtf8(bytes) === undefined;
}

/** An edited file is saved as UTF-8, so one with accents must not name another encoding. */
export function edited(path: string, text: string): Source {
  const saved = /\P{ASCII}/u.test(text) ? text.replace(CODING, "$1utf-8") : text;
  return new Source(path, text, new TextEncoder().encode(saved));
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

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
