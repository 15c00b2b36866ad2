import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { bareCause } from "../../judge/src/model/outcome/without-paths.js";
import { cleanUp, makeScratch, writeFiles } from "../src/process/scratch.js";

afterAll(cleanUp);
afterEach(() => vi.restoreAllMocks());

const LIVE = basename(makeScratch());
const KILLED = LIVE.replace(String(process.pid), String(spawnSync(process.execPath, ["-v"]).pid));

/** Whether a folder with a student's code in it is still there once a run has begun beside it. */
function outlasts(name) {
  const parent = makeScratch();
  writeFiles(parent, [[`${name}/work.py`, ""]]);
  makeScratch(parent);
  return readdirSync(parent).includes(name);
}

describe("a scratch folder", () => {
  it("is removed by the next run, once its process is gone", () => {
    expect([outlasts(KILLED), outlasts(LIVE)]).toEqual([false, true]);
  });

  it("of another machine's is left, since its process cannot be seen", () => {
    expect(outlasts(KILLED.replace(/-\w{8}-/, "-00000000-"))).toBe(true);
  });

  it.runIf(process.getuid)("of another user's is left", () => {
    const uid = process.getuid();
    vi.spyOn(process, "getuid").mockReturnValue(uid + 1);
    expect(outlasts(KILLED)).toBe(true);
  });

  it("has a name that the judge keeps out of a student's errors", () => {
    const text = `No such file: '/tmp/${LIVE}/data.txt'`;
    expect(bareCause({ kind: "error", text }).text).toBe("No such file: 'data.txt'");
  });
});
