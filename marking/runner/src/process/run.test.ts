import { MachineError } from "@tapete/judge/model";
import { describe, expect, it } from "vitest";
import { run } from "./run.js";

/** Runs a shell script that has 0.2 s of processor time, and 1 s idle, after each message. */
async function shell(script, input = "") {
  const heard = [];
  const hear = (message, control) => {
    heard.push(message);
    control.allow({ seconds: 0.2, idleSeconds: 1 });
  };
  const args = ["-c", `say() { printf '\\036%s\\n' "$1"; }; ${script}`];
  return { heard, ...(await run({ program: "sh", args }, { input, hear })) };
}

describe("run", () => {
  it("tells messages from output, and gives the exit status", async () => {
    expect(await shell('read n; echo 7; printf half; say "[$n]"; exit 3', "5\n")).toMatchObject({
      heard: [[5]],
      output: "7\n",
      cause: "exit",
      status: 3,
    });
  });

  it.each([
    ["hang", "while :; do :; done"],
    ["stall", "sleep 60"],
    ["output", "yes xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"],
  ])("ends a %s", async (cause, script) => {
    expect(await shell(`say 1; ${script}`)).toMatchObject({ cause });
  });

  it("does not count, as a hang, time in which the process was not running", async () => {
    expect(await shell("say 1; sleep 0.6; say 2")).toMatchObject({ cause: "exit", heard: [1, 2] });
  });

  it("gives output with Linux's line ends", async () => {
    expect((await shell("printf 'a\\r\\nb\\r\\n'")).output).toBe("a\nb\n");
  });

  it("blames the machine for a program that cannot be started", async () => {
    await expect(run({ program: "no-such-program", args: [] })).rejects.toThrow(MachineError);
  });
});
