// One sandbox launches all of a student's Pythons, and each must be as good as the first.
import { describe, expect, it, onTestFinished } from "vitest";
import { HAS_PYTHON, HAS_SANDBOX } from "../../../config/toolchains.js";
import { pythonHost } from "../src/languages/python/host.js";
import { chooseSandbox } from "../src/process/sandbox.js";
import { folderOf } from "./work.js";

// prettier-ignore
const SETUP = { files: [], modules: {}, folders: [], hung: [], hashSeed: 0, randomSeed: 0, ignoresAll: false, packages: [], sitePaths: [] };
const PATIENT = { seconds: 10, idleSeconds: 10 };

async function started(setup) {
  const driver = await pythonHost(chooseSandbox(true, [])).start([], { ...SETUP, ...setup });
  onTestFinished(() => driver.close());
  return driver;
}

/** What the last of some statements shows, or how they ended the driver. */
async function shown(driver, ...steps) {
  // prettier-ignore
  const request = { kind: "examples", scripts: [["import os, threading", ...steps]], standIns: {}, isBatch: true, keepsModules: false, traces: false, tellsCalls: false, isTimed: false };
  let output;
  const end = await driver.ask(request, PATIENT, (answers) => {
    output = answers.at(-1).output;
    return PATIENT;
  });
  return end ?? output;
}

describe.runIf(HAS_SANDBOX && HAS_PYTHON)("a sandbox", () => {
  it("replaces a Python that still runs, and keeps nothing of what it did", async () => {
    const driver = await started();
    const left = "os.listdir(), hasattr(os, 'mine')";
    expect(await shown(driver, "os.mine = open('a', 'w')", left)).toBe("(['a'], True)\n");
    expect(await driver.restart(SETUP)).toBe(true);
    expect(await shown(driver, left)).toBe("([], False)\n");
  });

  it.each([
    ["a process", "os.system('sleep 60 &')"],
    ["a file in /tmp", "open('/tmp/a', 'w')"],
    ["a file in /dev/shm", "open('/dev/shm/a', 'w')"],
  ])("is given up once work leaves %s in it", async (_, step) => {
    const driver = await started();
    await shown(driver, step);
    expect(await driver.restart(SETUP)).toBe(false);
  });

  it("tells of a Python that ended between two requests", async () => {
    const driver = await started();
    await shown(driver, "threading.Timer(0.05, os._exit, [3]).start()");
    await expect.poll(() => shown(driver, "1"), { timeout: 20_000 }).toMatchObject({ status: 3 });
  });

  it("refuses each Python more memory than the limit", async () => {
    const driver = await started();
    await driver.restart(SETUP);
    const [under, over] = [400, 600].map(
      (mebibytes) => `try: len(bytes(${mebibytes} * 2**20)) > 0\nexcept MemoryError: False\n`,
    );
    expect([await shown(driver, under), await shown(driver, over)]).toEqual(["True\n", "False\n"]);
  });

  it("names the Python that does not start, and not its launcher", async () => {
    const sitePaths = [folderOf({ "broken.py": "1 / 0" })];
    await expect(started({ packages: ["broken"], sitePaths })).rejects.toThrow(
      /Cannot run .*python.*exit status 1.*broken does not load/,
    );
  });
});
