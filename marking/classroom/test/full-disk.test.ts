import fs from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderOf } from "../../runner/test/work.js";
import { markQuiz, TEN } from "./quiz.js";
import { wrapForThisTest } from "./wrapping.js";

it("leaves no part of the adjustments on a disk that fills up", async () => {
  wrapForThisTest(fs, "writeFileSync", (write, path, contents, options) => {
    if (!String(path).endsWith("adjust.csv")) return write(path, contents, options);
    write(path, contents.slice(0, 5), options);
    throw Object.assign(new Error("no space left"), { code: "ENOSPC", syscall: "write" });
  });
  const adjust = join(folderOf(), "adjust.csv");
  await expect(markQuiz({ "ana/quiz.py": TEN }, { adjust })).rejects.toThrow(
    `The class is marked, but cannot write ${adjust}: no space left`,
  );
  expect(fs.existsSync(adjust)).toBe(false);
});
