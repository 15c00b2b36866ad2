import type { Source } from "../model/source.js";
import { linesOf } from "../model/text.js";
import { LabError } from "./error.js";

/** The text of a lecturer's file, with one kind of line end. It is refused if it did not decode. */
export function plainText(file: Pick<Source, "path" | "text">): string {
  const lines = linesOf(file.text);
  const garbled = lines.findIndex((line) => line.includes("\uFFFD"));
  if (garbled !== -1)
    throw new LabError(file, garbled + 1, "it is not UTF-8 text. Save the file as UTF-8");
  return lines.join("\n");
}
