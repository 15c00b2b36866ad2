// A handout has no solution to run, so what was learnt from that goes with it, in files of JSON.
// They are a stored format: what one release writes, every later one reads.
import * as v from "valibot";
import { LabError } from "./error.js";
import type { LabFolder } from "./folder.js";

export type RecordFile = readonly [name: string, text: string];

export class HandoutRecord<T> {
  constructor(
    readonly name: string,
    private readonly schema: v.GenericSchema<T>,
  ) {}

  write(value: T): RecordFile {
    return [this.name, `${JSON.stringify(value)}\n`];
  }

  /** An older handout may have none. */
  read({ records }: Pick<LabFolder, "records">): T | undefined {
    const file = records.find(({ name }) => name === this.name);
    try {
      return file && v.parse(this.schema, JSON.parse(file.text));
    } catch {
      throw new LabError(file!, undefined, "it is damaged. Get the starter again");
    }
  }
}
