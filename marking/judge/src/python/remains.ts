// Reads what a program's run left behind: its output, and its files.
import { asUtf8 } from "../model/source.js";
import type { Finished, Piece } from "../suites/programs/work.js";
import type { Files } from "./host.js";
import { sent } from "./protocol.js";

const LONGEST_FILE = 2 ** 20;
/** As the driver's terminal.py writes it. */
const MARK = /\uFDD0(prompt|typed|pause) ([^\uFDD0\uFDD1]*)\uFDD1/;

/** The start of each file that a run changed, or null if it deleted it. */
export type Changes = Map<string, string | null>;

/** `overreadLine` is that of a pause that output came after, which made it a read past the end. */
export function terminalOf(output: string): { pieces: Piece[]; overreadLine: number | undefined } {
  const pieces: Piece[] = [];
  let pauseLine: number | undefined;
  let overreadLine: number | undefined;
  const parts = output.split(MARK);
  for (let at = 0; at < parts.length; at += 3) {
    const [printed = "", kind, text = ""] = parts.slice(at, at + 3);
    if (printed !== "") pieces.push(["output", printed]);
    if (printed.trim() !== "") overreadLine = pauseLine;
    if (kind === "prompt" || kind === "typed") pieces.push([kind, text]);
    if (kind !== "pause") continue;
    // It comes after the prompt that found no line.
    pieces.push([kind, pieces.pop()?.[1] ?? ""]);
    pauseLine ??= Number(text);
  }
  return { pieces, overreadLine };
}

export function changesIn(remains: Files, before: Files): Changes {
  const old = new Map(before);
  const changes: Changes = new Map(before.map(([path]) => [path, null]));
  for (const [fullPath, bytes] of remains.filter(([path]) => path.startsWith("work/"))) {
    const path = fullPath.slice("work/".length);
    const was = old.get(path);
    if (was?.length === bytes.length && was.every((byte, at) => byte === bytes[at]))
      changes.delete(path);
    else changes.set(path, textOf(bytes.subarray(0, LONGEST_FILE)));
  }
  return changes;
}

/** What is not UTF-8 is read as Latin-1. */
export function textOf(bytes: Uint8Array): string {
  return asUtf8(bytes) ?? sent({ compilable: bytes });
}

export function filesOf(changes: Changes): Required<Pick<Finished, "files" | "deleted">> {
  const all = [...changes].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    files: Object.fromEntries(all.filter((each): each is [string, string] => each[1] !== null)),
    deleted: all.flatMap(([path, text]) => (text === null ? path : [])),
  };
}
