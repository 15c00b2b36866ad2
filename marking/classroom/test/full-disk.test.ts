import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { folderOf } from "../../runner/test/work.js";
import { markQuiz, TEN } from "./quiz.js";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  function writeFileSync(path, contents, options) {
    if (!String(path).endsWith("adjust.csv")) return fs.writeFileSync(path, contents, options);
    fs.writeFileSync(path, contents.slice(0, 5), options);
    throw Object.assign(new Error("no space left"), { code: "ENOSPC", syscall: "write" });
  }
  return { ...fs, writeFileSync };
});

it("leaves no part of the adjustments on a disk that fills up", async () => {
  const adjust = join(folderOf(), "adjust.csv");
  await expect(markQuiz({ "ana/quiz.py": TEN }, { adjust })).rejects.toThrow(
    `The class is marked, but cannot write ${adjust}: no space left`,
  );
  expect(existsSync(adjust)).toBe(false);
});
