import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { run } from "./run.js";
import { NO_SANDBOX } from "./sandbox.js";
import { cleanUp, makeScratch, removeScratch, writeFiles } from "./scratch.js";

afterAll(cleanUp);

async function inScratch(script, files = []) {
  const cwd = makeScratch();
  writeFiles(cwd, files);
  return {
    cwd,
    ...(await run({
      program: "/bin/sh",
      args: ["-c", script],
      scratch: { folder: cwd, sandbox: NO_SANDBOX },
    })),
  };
}

describe("what work writes", () => {
  it("is limited, and taken back once past the limit", async () => {
    const script = "mkdir logs; while :; do head -c 500000 /dev/zero | tee -a data >>logs/a; done";
    const { cause, cwd } = await inScratch(script, [["data", "given"]]);
    expect([cause, readdirSync(cwd)]).toEqual(["writing", ["data"]]);
    expect(readFileSync(join(cwd, "data"), "utf8")).toBe("given");
  });

  it("is taken back even if the process ends before it is seen", async () => {
    const { cause, cwd } = await inScratch("dd if=/dev/null of=log bs=1M seek=40");
    expect([cause, readdirSync(cwd)]).toEqual(["writing", []]);
  });

  it("counts empty files too", async () => {
    expect((await inScratch("while :; do : >$((n += 1)); done")).cause).toBe("writing");
  });

  it("stays when it is little, temporary files too, but a link does not", async () => {
    const { cause, cwd } = await inScratch("echo >log; echo >$TMPDIR/temp; ln -s log link");
    expect([cause, readdirSync(cwd)]).toEqual(["exit", ["log", "temp"]]);
  });

  it("is removed with its folder, whatever its names and permissions", async () => {
    const { cwd, status } = await inScratch(
      "mkdir -p à/b; : >à/b/$(printf '\\377'); chmod 0 à/b à",
    );
    removeScratch(cwd);
    expect([status, existsSync(cwd)]).toEqual([0, false]);
  });
});
