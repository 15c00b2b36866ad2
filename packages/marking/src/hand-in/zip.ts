import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { isSystemError, messageOf } from "../errors.js";
import { isClutter, tooManyEntries, UnreadableError, type Entry } from "./entry.js";

export interface Listing {
  readonly entries: readonly Entry[];
  close(): void;
}

const UTF8_FLAG = 0x800;
const [TYPE_BITS, LINK] = [0o170000, 0o120000];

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
    return { entries: await orDamaged(entriesOf(zip)), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

async function entriesOf(zip: yauzl.ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  let lastCluttered = "";
  for await (const entry of zip.eachEntry()) {
    const name = decodedName(entry);
    // An absolute name leads out of the zip, as `..` does.
    const path = name
      .replace(/^\//, "../")
      .split("/")
      .filter((part) => part !== "" && part !== ".");
    const clutter = path.findIndex(isClutter);
    const read = (): Promise<Buffer> => orDamaged(contentsOf(zip, entry));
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

/** macOS writes UTF-8 names without the flag that says so. */
function decodedName({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
}

async function contentsOf(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new UnreadableError({ kind: "needsPassword" });
  // yauzl holds an entry to its stated size, but leaves the checksum to its caller.
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new UnreadableError({ kind: "wrongChecksum" });
  return bytes;
}

function orDamaged<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    if (isSystemError(error) || error instanceof UnreadableError) throw error;
    throw new UnreadableError({ kind: "damaged", reason: messageOf(error).split(".")[0]! });
  });
}
