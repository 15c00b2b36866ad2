// Only Windows refuses a file that another program has open, so here the refusal is put in by name.
import fs from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { markQuiz, TEN } from "./quiz.js";
import { wrapForThisTest } from "./wrapping.js";

function lock(name) {
  function refusing(call, path, ...rest) {
    if (!String(path).endsWith(name)) return call(path, ...rest);
    throw Object.assign(new Error("busy"), { code: "EBUSY", syscall: "open", path });
  }
  wrapForThisTest(fs, "openSync", refusing);
  wrapForThisTest(fs.promises, "readFile", async (...all) => refusing(...all));
}

const CLASS = { "ana/quiz.py": TEN, "bo/quiz.py": TEN };

describe("a file that another program has open", () => {
  it("leaves only its own student to review", async () => {
    lock("ana/quiz.py");
    expect((await markQuiz(CLASS)).brief).toEqual(["ana||", "bo||10.00"]);
  });

  it("is noticed in the output before any marking", async () => {
    const { output } = await markQuiz(CLASS);
    lock("marks.csv");
    const progress = vi.fn();
    await expect(markQuiz(CLASS, { output, progress })).rejects.toThrow("open in another program");
    expect(progress).not.toHaveBeenCalled();
  });
});
