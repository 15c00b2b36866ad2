import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import type { Point } from "./layout.js";

/** An ESC byte with nothing after it for this long is the ESC key, not the start of an arrow. */
const ESCAPE_MILLISECONDS = 100;

// These follow the ESC of a mouse report, which readline hands over in pieces, as if it were typed.
/** The start of an SGR report, or of the older three-byte one from a terminal that lacks SGR. */
const PART_OF_REPORT = /^\[(<[\d;]*|M.{0,2})$/s;
const LEFT_BUTTON_DOWN = /^\[<0;(\d+);(\d+)M$/;

/** Listens for keys, and for presses of the left mouse button, until the returned function is called. */
export function listen(onKey: (key: Key) => void, onClick: (point: Point) => void): () => void {
  let report = "";

  function onKeypress(_: string, key: Key): void {
    const { sequence = "" } = key;
    if (sequence === "\x1b[<" || sequence === "\x1b[M") report = sequence.slice(1);
    else if (report === "") return onKey(key);
    else report += sequence;

    if (PART_OF_REPORT.test(report)) return;
    const [, column, row] = LEFT_BUTTON_DOWN.exec(report) ?? [];
    report = "";
    if (row !== undefined) onClick({ row: Number(row) - 1, column: Number(column) - 1 });
  }

  emitKeypressEvents(process.stdin, {
    escapeCodeTimeout: ESCAPE_MILLISECONDS,
  } as unknown as Interface);
  process.stdin.on("keypress", onKeypress);
  return () => process.stdin.off("keypress", onKeypress).pause();
}
