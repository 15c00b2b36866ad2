import { toSvg, type Quadrat } from "@tapete/geometry";
import type { TableOptions } from "@tapete/geometry/table";
import { squaresToDraw } from "@tapete/input/csv";

/** Every square is drawn again at each move of the point. */
export const MOST_SQUARES = 2000;
const MOST_MIB = 8;

/** Reads a file as `tapete geometry draw` does. What it refuses is a `RangeError`. */
export async function openCsv(file: File, decimal: TableOptions["decimal"]): Promise<Quadrat[]> {
  if (file.size > MOST_MIB * 2 ** 20)
    throw new RangeError(`it is over the limit of ${MOST_MIB} MiB`);
  const squares = await squaresToDraw([await textOf(file)], MOST_SQUARES, decimal);
  // The command's picture refuses squares that no picture can hold.
  toSvg(squares);
  return squares;
}

/** Unlike `file.text()`, a FileReader obeys the byte order mark of UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new RangeError("it cannot be read. Choose it again"));
    reader.readAsText(file);
  });
}
