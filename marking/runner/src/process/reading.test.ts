import { readdirSync, readlinkSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { gaugeOf } from "./reading.js";

const ofThisProcess = gaugeOf(() => process.pid);

it("reads the time and the memory that a process finds of itself, whatever its name", async () => {
  const [title, resident] = [process.title, process.memoryUsage.rss()];
  onTestFinished(() => void (process.title = title));
  process.title = "a) 1 2 (b";
  const used = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  const [before, { seconds, bytes }, after] = [used(), await ofThisProcess.read(), used()];
  expect(seconds).toBeGreaterThan(before - 0.05);
  expect(seconds).toBeLessThan(after + 0.05);
  expect(bytes / resident).toBeCloseTo(1, 0);
});

it("has no reading of a process that is not there", async () => {
  expect(await gaugeOf(() => 2 ** 30).read()).toBeUndefined();
});

it.runIf(process.platform === "linux")("leaves no file open, to be closed later", async () => {
  await ofThisProcess.read();
  const open = readdirSync("/proc/self/fd").map((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`);
    } catch {
      return "the listing's own, which is closed by now";
    }
  });
  expect(open).not.toContain(`/proc/${process.pid}/stat`);
});
