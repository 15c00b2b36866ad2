// Windows compresses large zips with Deflate64, which neither yauzl nor Node's zlib can unpack.
// zip.js can. It is large, so the build keeps this file apart, to be loaded on first use.
import { openAsBlob } from "node:fs";
import { BlobReader, ZipReader, type FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";

/** Unpacks the entry that has that place in the zip's list. */
export type Unpack = (index: number) => Promise<Buffer>;

export async function unpackerOf(source: string | Buffer): Promise<Unpack> {
  const blob =
    typeof source === "string" ? await openAsBlob(source) : new Blob([new Uint8Array(source)]);
  const zip = new ZipReader(new BlobReader(blob), { strictness: "tolerant", useWebWorkers: false });
  const entries = (await zip.getEntries()) as FileEntry[];
  return async (index) => Buffer.from(await entries[index]!.arrayBuffer());
}
