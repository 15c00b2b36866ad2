import { buffer } from "node:stream/consumers";
import yazl from "yazl";

/** A zip of `files`, by their paths. */
export function zipOf(files, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [path, contents] of Object.entries(files))
    zip.addBuffer(Buffer.from(contents), path, options[path] ?? options.all);
  zip.end();
  return buffer(zip.outputStream);
}

/** The same files, each under `prefix`. */
export function under(prefix, files) {
  return Object.fromEntries(
    Object.entries(files).map(([path, contents]) => [prefix + path, contents]),
  );
}
