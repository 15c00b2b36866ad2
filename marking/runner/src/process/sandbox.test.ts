import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { HAS_SANDBOX } from "../../../../config/toolchains.js";
import { run } from "./run.js";
import { chooseSandbox } from "./sandbox.js";
import { cleanUp, makeScratch, writeFiles } from "./scratch.js";

afterAll(cleanUp);
afterEach(() => vi.unstubAllEnvs());

/** A toolchain with a lab and a class installed inside it, and a classmate's folder beside it. */
const disk = makeScratch();
const PATHS = ["tools/library", "tools/lab/solution", "tools/class.zip", "classmate/work"];
writeFiles(
  disk,
  PATHS.map((path) => [path, `${path}\n`]),
);

function started(isSandboxed, program, args) {
  const sandbox = chooseSandbox(isSandboxed, [
    join(disk, "tools/lab"),
    join(disk, "tools/class.zip"),
  ]);
  const command = {
    program,
    args,
    scratch: { folder: makeScratch(), sandbox },
    reads: [join(disk, "tools")],
  };
  return run(command, { hear: (_, control) => control.allow({ seconds: 0.2, idleSeconds: 1 }) });
}

const shell = (isSandboxed, script) => started(isSandboxed, "/bin/sh", ["-c", script, disk]);

/** What a script prints without the sandbox, which shows that it could, and then in it. */
async function outsideAndIn(script) {
  return [(await shell(false, script)).output, (await shell(true, script)).output];
}

describe.runIf(HAS_SANDBOX)("in the sandbox, work", () => {
  it("reads its toolchain, and neither a secret inside that nor anything else", async () => {
    const script = `for path in ${PATHS.join(" ")}; do cat $0/$path 2>/dev/null; done`;
    expect(await outsideAndIn(script)).toEqual([`${PATHS.join("\n")}\n`, "tools/library\n"]);
  });

  it("writes in its own folder alone", async () => {
    const script = `for path in . $0/tools $0/tools/lab $0/classmate; do
      touch $path/new 2>/dev/null && basename $path; done`;
    expect(await outsideAndIn(script)).toEqual([".\ntools\nlab\nclassmate\n", ".\n"]);
  });

  it("is not told the marker's variables", async () => {
    vi.stubEnv("COURSE_PASSWORD", "1234");
    expect(await outsideAndIn("echo $COURSE_PASSWORD")).toEqual(["1234\n", "\n"]);
  });

  it("has no network", async () => {
    const server = createServer((socket) => socket.end("reached")).listen(0, "127.0.0.1");
    await once(server, "listening");
    const script = `net.connect(${server.address().port}, "127.0.0.1")
      .on("error", ({ code }) => process.stdout.write(code)).pipe(process.stdout)`;
    const said = async (isSandboxed) =>
      (await started(isSandboxed, process.execPath, ["-e", script])).output;
    expect([await said(false), await said(true)]).toEqual(["reached", "ECONNREFUSED"]);
    server.close();
  });

  it("leaves no process behind, even one in a session of its own", async () => {
    const script = "setsid sh -c ': >up; sleep 30; :' $0/left & until [ -e up ]; do :; done";
    expect((await shell(true, script)).status).toBe(0);
    const commandOf = (pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, "utf8");
      } catch {
        return "";
      }
    };
    await vi.waitFor(() =>
      expect(readdirSync("/proc").map(commandOf).join()).not.toContain(`${disk}/left`),
    );
  });

  it.each([
    ["while :; do :; done", { cause: "hang" }],
    ["sleep 30", { cause: "stall" }],
    ["exit 3", { cause: "exit", status: 3, signal: null }],
    ["kill -s KILL $$", { cause: "exit", status: null, signal: "SIGKILL" }],
  ])("that runs %s ends as it does outside", async (script, ending) => {
    const endings = [false, true].map((is) => shell(is, `printf '\\0361\\n'; ${script}`));
    expect(await Promise.all(endings)).toMatchObject([ending, ending]);
  });

  it("is held to the limit on memory", async () => {
    const script = "const kept = Buffer.alloc(600 * 2 ** 20, 1); setInterval(() => kept, 1000)";
    expect((await started(true, process.execPath, ["-e", script])).cause).toBe("memory");
  });
});
