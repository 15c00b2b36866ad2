import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { isSystemError } from "@tapete/errors/system";
import { companion } from "@tapete/guest";
import { messageOf } from "@tapete/judge/model";
import yauzl from "yauzl";
import { shipped } from "../shipped.js";
import type { Unpack } from "./deflate64.js";
import { isClutter, tooManyEntries, UnreadableError, type Entry } from "./entry.js";

export interface Listing {
  readonly entries: readonly Entry[];
  close(): void;
}

const UTF8_FLAG = 0x800;
const [TYPE_BITS, LINK] = [0o170000, 0o120000];
const DEFLATE64 = 9;
/** ÍÑ, in code page 850, happens to be UTF-8 for a Hebrew accent. No real name has one in a word. */
const UTF8_BY_CHANCE = /[\u0480-\u07ff][A-Za-z]/;

/** Large code is a file of its own in the build, which loads on first use. */
const load = (file: string): unknown => createRequire(import.meta.url)(shipped(file));

/** Lists a zip, from its path or its bytes. Nothing is unpacked until an entry is read. */
export async function openZip(source: string | Buffer, limit: number): Promise<Listing> {
  // Names are decoded here, or one odd name would make yauzl refuse a whole class.
  const options = { autoClose: false, lazyEntries: true, decodeStrings: false };
  const zip = await orDamaged(
    typeof source === "string"
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(source, options),
  );
  try {
    if (zip.entryCount > limit) throw tooManyEntries(limit);
    return { entries: await orDamaged(entriesOf(zip, source)), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

async function entriesOf(zip: yauzl.ZipFile, source: string | Buffer): Promise<Entry[]> {
  let deflate64: Promise<Unpack> | undefined;
  async function unpacked(entry: yauzl.Entry, index: number): Promise<Buffer> {
    if (entry.isEncrypted()) throw new UnreadableError({ kind: "needsPassword" });
    if (entry.canDecodeFileData()) return buffer(await zip.openReadStreamPromise(entry));
    if (entry.compressionMethod !== DEFLATE64)
      throw new UnreadableError({ kind: "otherCompression" });
    deflate64 ??= (load("deflate64.js") as typeof import("./deflate64.js")).unpackerOf(source);
    return (await deflate64)(index);
  }

  let count = 0;
  const entries: Entry[] = [];
  let lastCluttered = "";
  for await (const entry of zip.eachEntry()) {
    const index = count++;
    const name = decodedName(entry);
    // An absolute name leads out of the zip, as `..` does.
    const path = name
      .replace(/^\//, "../")
      .split("/")
      .filter((part) => part !== "" && part !== ".");
    const clutter = path.findIndex(isClutter);
    const read = (): Promise<Buffer> =>
      orDamaged(unpacked(entry, index).then((bytes) => checked(bytes, entry)));
    if (clutter === -1 && path.length > 0) {
      const isLink = ((entry.externalFileAttributes >>> 16) & TYPE_BITS) === LINK;
      const type = isLink ? "link" : name.endsWith("/") ? "folder" : "file";
      entries.push({ path, type, size: entry.uncompressedSize, read });
    } else if (clutter > 0 && path.slice(0, clutter).join("/") !== lastCluttered) {
      // A folder that holds only clutter is still a student's.
      lastCluttered = path.slice(0, clutter).join("/");
      entries.push({ path: path.slice(0, clutter), type: "folder", size: 0, read });
    }
  }
  return entries;
}

/** A name with no flag is UTF-8 from macOS, or else code page 850 from a Western European Windows. */
function decodedName({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  const name = yauzl.getFileNameLowLevel(UTF8_FLAG, fileNameRaw, extraFields, true);
  const hasUnicodeField = name !== String(fileNameRaw);
  const isUnicode =
    (generalPurposeBitFlag & UTF8_FLAG) !== 0 ||
    hasUnicodeField ||
    (isUtf8(fileNameRaw) && !UTF8_BY_CHANCE.test(name));
  const decoded = isUnicode
    ? name
    : companion<typeof import("iconv-lite")>("iconv-lite").decode(fileNameRaw, "cp850");
  return decoded.replaceAll("\\", "/").normalize();
}

/** Both libraries hold an entry to its stated size, but leave the checksum to their caller. */
function checked(bytes: Buffer, entry: yauzl.Entry): Buffer {
  if (crc32(bytes) !== entry.crc32) throw new UnreadableError({ kind: "wrongChecksum" });
  return bytes;
}

function orDamaged<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    if (isSystemError(error) || error instanceof UnreadableError) throw error;
    throw new UnreadableError({ kind: "damaged", reason: messageOf(error).split(".")[0]! });
  });
}
