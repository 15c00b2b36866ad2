// Only Windows refuses a file that another program has open, so here the refusal is put in by name.
import { describe, expect, it, vi } from "vitest";
import { markQuiz, TEN } from "./quiz.js";

const { locked, refusing } = vi.hoisted(() => {
  const locked = { name: "" };
  const refusal = (path) =>
    Object.assign(new Error("busy"), { code: "EBUSY", syscall: "open", path });
  const refusing =
    (call) =>
    (path, ...rest) => {
      if (locked.name && String(path).endsWith(locked.name)) throw refusal(path);
      return call(path, ...rest);
    };
  return { locked, refusing };
});
vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, openSync: refusing(fs.openSync) };
});
vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  return { ...fs, readFile: async (...all) => refusing(fs.readFile)(...all) };
});

const CLASS = { "ana/quiz.py": TEN, "bo/quiz.py": TEN };

describe("a file that another program has open", () => {
  it("leaves only its own student to review", async () => {
    locked.name = "ana/quiz.py";
    expect((await markQuiz(CLASS)).brief).toEqual(["ana||", "bo||10.00"]);
  });

  it("is noticed in the output before any marking", async () => {
    const { output } = await markQuiz(CLASS);
    locked.name = "marks.csv";
    const progress = vi.fn();
    await expect(markQuiz(CLASS, { output, progress })).rejects.toThrow("open in another program");
    expect(progress).not.toHaveBeenCalled();
  });
});
