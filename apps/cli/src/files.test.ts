import { InvalidArgumentError } from "commander";
import { describe, expect, it } from "vitest";
import { UsageError } from "./errors.js";
import { parseSmallFile } from "./files.js";
import { folder, saved } from "../../../config/test/tapete.js";

const path = `${folder}/${saved("small.txt", "text")}`;
const failingWith = (error) =>
  parseSmallFile(path, () => {
    throw error;
  }).catch((thrown) => thrown);

describe("parseSmallFile", () => {
  it.each([RangeError, InvalidArgumentError])("blames the file for a %o", async (Refusal) => {
    expect(await failingWith(new Refusal("no"))).toStrictEqual(new UsageError(`${path}: no`));
  });

  it("lets a bug of ours through", async () => {
    const bug = new TypeError("ours");
    expect(await failingWith(bug)).toBe(bug);
  });
});
