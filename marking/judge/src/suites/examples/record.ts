// What a handout is told of how the solution answers each example, by its file's name and its line.
import * as v from "valibot";
import { PRINTING_FILE, type LabFolder } from "../../lab/folder.js";
import { HandoutRecord, type RecordFile } from "../../lab/record.js";
import { worthRecording } from "../../lab/time.js";
import type { Example } from "./doctest-file.js";
import type { Criteria } from "./referee.js";

export interface Learnt extends Omit<Criteria, "isExact"> {
  /** The processor time that the solution took. */
  readonly seconds?: number | undefined;
}

const LINES = v.record(v.string(), v.array(v.number()));
const PRINTING = new HandoutRecord(PRINTING_FILE, LINES);
const RETURNING = new HandoutRecord("returning.json", LINES);
const ANY_MESSAGE = new HandoutRecord("any-message.json", LINES);
const SLOW = new HandoutRecord("slow.json", v.record(v.string(), v.number()));

export function recordsOf(learnt: readonly (readonly [Example, Learnt])[]): RecordFile[] {
  function linesWhere(habit: "prints" | "returns" | "ignoresMessage"): Record<string, number[]> {
    const lines: Record<string, number[]> = {};
    for (const [{ file, line }, { [habit]: does }] of learnt)
      if (does !== undefined) (lines[file.name] ??= []).push(...(does ? [line] : []));
    return lines;
  }
  const slow = learnt.flatMap(([example, { seconds = 0 }]) => {
    const recorded = worthRecording(seconds);
    return recorded === undefined ? [] : [[placeOf(example), recorded] as const];
  });
  return [
    PRINTING.write(linesWhere("prints")),
    RETURNING.write(linesWhere("returns")),
    ANY_MESSAGE.write(linesWhere("ignoresMessage")),
    SLOW.write(Object.fromEntries(slow)),
  ];
}

export function recordedIn(folder: LabFolder): (example: Example) => Learnt {
  const [printing, returning] = [PRINTING.read(folder), RETURNING.read(folder)];
  const [anyMessage, slow] = [ANY_MESSAGE.read(folder), SLOW.read(folder)];
  return (example) => ({
    prints: printing?.[example.file.name]?.includes(example.line),
    returns: returning?.[example.file.name]?.includes(example.line),
    ignoresMessage: anyMessage?.[example.file.name]?.includes(example.line),
    seconds: slow?.[placeOf(example)],
  });
}

function placeOf({ file, line }: Example): string {
  return `${file.name} ${line}`;
}
