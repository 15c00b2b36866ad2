// Files that a download or a file manager has named, and that may not be meant as they are read.
import type { Source } from "../model/source.js";
import { located } from "./error.js";
import { SETTINGS_FILE } from "./settings.js";

const COPY = String.raw`(?:(?: - \p{L}+| copy| c[oò]pia)(?: \(?\d+\)?)?| ?\(\d+\))+`;
const NEARLY_SETTINGS = new RegExp(
  `^(.* (of|de) )?lab(${COPY})?\\.ya?ml(${COPY}|\\.txt|\\.ya?ml)*$`,
  "iu",
);
const END_OF_COPY = new RegExp(`${COPY}(?=(\\.\\w+)+$)`, "iu");

/** `used` is the one that was read. */
export function straySettings(entries: readonly string[], used: string | undefined): string[] {
  return entries
    .filter((path) => path !== used && NEARLY_SETTINGS.test(path))
    .map((path) =>
      located(
        { path },
        undefined,
        `it is not read. Rename it to ${SETTINGS_FILE}, or move it away`,
      ),
    );
}

/** Each file that is named as another's copy, with what to say of it. */
export function copiesAmong(files: readonly Source[]): Map<Source, string> {
  const paths = new Map(files.map(({ path }) => [path.toLowerCase(), path]));
  const copies = files.flatMap((file) => {
    const original = paths.get(file.path.replace(END_OF_COPY, "").toLowerCase());
    const problem = `it is named as a copy of ${original}. Move it away, or rename it`;
    const isCopy = original !== undefined && END_OF_COPY.test(file.path);
    return isCopy ? [[file, located(file, undefined, problem)] as const] : [];
  });
  return new Map(copies);
}
