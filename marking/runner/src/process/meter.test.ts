import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Meter } from "./meter.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const A_CALL = { seconds: 1, idleSeconds: 4 };

/**
 * Meters a process for half a minute, as on Windows, where a reading takes 0.4 s. `readingAt` is
 * given the seconds on the clock. The process speaks every `pause` seconds, and sends what `reportAt` gives.
 */
async function metered(
  readingAt,
  { pause = 60, allowance = A_CALL, reportAt = () => undefined } = {},
) {
  const start = performance.now();
  const clock = () => (performance.now() - start) / 1000;
  const seen = { readings: 0, excess: undefined, at: undefined };
  const meter = new Meter(allowance, (excess) => {
    Object.assign(seen, { excess, at: Math.round(clock()) });
    meter.stop();
  });
  async function read() {
    seen.readings++;
    await new Promise((resolve) => setTimeout(resolve, 400));
    return readingAt(clock());
  }
  meter.watch({ quietSeconds: 1, read });
  setInterval(() => reportAt(clock()) && meter.hear(reportAt(clock())), 50);
  setInterval(() => meter.allow(allowance), pause * 1000);
  await vi.advanceTimersByTimeAsync(30_000);
  return seen;
}

const working = (share) => (clock) => ({ seconds: share * clock, bytes: 0 });

describe("the meter, where readings are slow", () => {
  it("takes none of work that keeps answering", async () => {
    expect(await metered(working(1), { pause: 0.5 })).toEqual({ readings: 0 });
  });

  it.each([
    ["an endless loop", working(1), "hang", 3],
    ["the same on a busy machine", working(0.1), "hang", 13],
    ["a wait", working(0), "stall", 6],
    ["too much memory", () => ({ seconds: 0, bytes: 2 ** 30 }), "memory", 1],
    ["an endless loop that cannot be read", () => undefined, "hang", 4],
  ])("ends %s", async (_, readingAt, excess, at) => {
    expect(await metered(readingAt)).toMatchObject({ excess, at });
  });

  it.each([1, 0.1])("does not take a laptop's sleep for a hang of %s s", async (seconds) => {
    const onExcess = vi.fn();
    new Meter({ ...A_CALL, seconds }, onExcess).watch({
      quietSeconds: 1,
      read: async () => undefined,
    });
    const now = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 3_600_000);
    await vi.advanceTimersByTimeAsync(100);
    now.mockRestore();
    expect(onExcess).not.toHaveBeenCalled();
  });

  it("lets a slow call finish when it cannot be read", async () => {
    expect((await metered(() => undefined, { pause: 3 })).excess).toBeUndefined();
  });

  it("seeks no reading where a hang is only grounds for a closer look", async () => {
    const allowance = { ...A_CALL, unreadSeconds: 0.4 };
    expect(await metered(working(1), { allowance })).toEqual({
      excess: "hang",
      at: 0,
      readings: 0,
    });
  });

  it("does not wait out the quiet second for a call that has less than that", async () => {
    const allowance = { seconds: 0.1, idleSeconds: 4 };
    expect(await metered(() => undefined, { allowance, pause: 1 })).toMatchObject({
      excess: "hang",
    });
  });
});

describe("the meter, on a process that reports on itself", () => {
  const unread = () => undefined;
  // Windows counts processor time in ticks, and one now and then falls on the reporting thread.
  const onlyReporting = (clock) => ({ seconds: Math.floor(clock / 0.9) / 64 });

  it.each([
    ["an endless loop", working(1), "hang", 1],
    ["the same on a busy machine", working(0.2), "hang", 6],
    ["a wait", onlyReporting, "stall", 4],
    ["too much memory", () => ({ seconds: 0, bytes: 2 ** 30 }), "memory", 0],
  ])("ends %s with no reading of its own", async (_, reportAt, excess, at) => {
    expect(await metered(unread, { reportAt })).toEqual({ excess, at, readings: 0 });
  });

  it("lets a call wait for longer than it may work", async () => {
    const allowance = { seconds: 0.1, idleSeconds: 4 };
    const seen = await metered(unread, { reportAt: onlyReporting, allowance, pause: 3 });
    expect(seen).toEqual({ readings: 0 });
  });

  it("does not charge a call with work that was done before it", async () => {
    const reportAt = (clock) => ({ seconds: clock < 3.07 ? 0 : 2 });
    expect(await metered(unread, { reportAt, pause: 3.01 })).toEqual({ readings: 0 });
  });

  it("still ends a loop that keeps the reports from being sent", async () => {
    const reportAt = (clock) => (clock < 0.5 ? working(1)(clock) : undefined);
    expect(await metered(working(1), { reportAt })).toMatchObject({ excess: "hang", at: 2 });
    expect(await metered(unread, { reportAt })).toMatchObject({ excess: "hang", at: 5 });
  });
});
