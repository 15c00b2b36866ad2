import { expect, it } from "vitest";
import { changesIn, filesOf, terminalOf } from "./remains.js";

const mark = (piece) => `\uFDD0${piece}\uFDD1`;
const filesFrom = (texts) => Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]);

it("tells prompts, typed lines and pauses from output", () => {
  const output = `Hi\n${mark("prompt n: ")}${mark("typed 3")}6\n${mark("prompt Bye")}${mark("pause 4")}\n`;
  expect(terminalOf(output)).toEqual({
    pieces: [
      ["output", "Hi\n"],
      ["prompt", "n: "],
      ["typed", "3"],
      ["output", "6\n"],
      ["pause", "Bye"],
      ["output", "\n"],
    ],
    overreadLine: undefined,
  });
  expect(terminalOf(`${output}more`).overreadLine).toBe(4);
});

it("finds the files that a run made, changed and deleted", () => {
  const before = filesFrom({ same: "a", changed: "b", gone: "c" });
  const latin1 = Uint8Array.of(0xe0);
  const after = { output: "x", "work/same": "a", "work/changed": "à", "work/d/new": latin1 };
  expect(filesOf(changesIn(filesFrom(after), before))).toEqual({
    files: { changed: "à", "d/new": "à" },
    deleted: ["gone"],
  });
});
