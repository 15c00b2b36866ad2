import { describe, expect, it } from "vitest";
import { folder, saved } from "../../../config/test/tapete.js";
import { inTerminal, KEYS } from "../../../config/test/terminal.js";

const MEMORY = "memory play --players human --size 2x2";
const SOLITAIRE = "solitaire play --seed 1";

async function started(args, options) {
  const terminal = inTerminal(args, options);
  await terminal.shows("ESC: quit");
  return terminal;
}

describe("a screen that is ended", () => {
  it.each([
    ["SIGHUP", 129],
    ["SIGINT", 130],
    ["SIGQUIT", 131],
    ["SIGTERM", 143],
  ])("by %s restores the terminal and the mouse", async (signal, status) => {
    const terminal = await started(MEMORY);
    expect(terminal.reportsMouse()).toBe(true);
    terminal.signal(signal);
    await terminal.exitsWith(status);
  });

  it("by Ctrl-\\ quits as SIGQUIT does", async () => {
    const terminal = await started(SOLITAIRE);
    expect(terminal.reportsMouse()).toBe(false);
    terminal.type(KEYS.ctrlBackslash);
    await terminal.exitsWith(131);
  });
});

describe("a screen that is suspended", () => {
  it.each([
    ["Ctrl-Z", true, (terminal) => terminal.type(KEYS.ctrlZ)],
    ["Ctrl-Z under npx", "with a parent", (terminal) => terminal.type(KEYS.ctrlZ)],
    ["SIGTSTP under npx", "with a parent", (terminal) => terminal.signal("SIGTSTP")],
    ["SIGTSTP", true, (terminal) => terminal.signal("SIGTSTP")],
  ])("by %s plays no step, and comes back as it was, twice", async (_, jobs, suspend) => {
    const terminal = await started(SOLITAIRE, { jobs });
    const frame = terminal.screen();
    for (const times of [1, 2]) {
      suspend(terminal);
      await terminal.shows(new RegExp(`(stopped with modes kept.*){${times}}`, "s"));
      terminal.expectRestored();
      terminal.type("\r");
      await terminal.until(() => expect(terminal.screen()).toBe(frame));
    }
    terminal.type(KEYS.esc);
    await terminal.exitsWith(0);
  });

  it("gives up the mouse meanwhile, and comes back at the window's new size", async () => {
    const terminal = await started(MEMORY, { jobs: true });
    terminal.type(KEYS.ctrlZ);
    await terminal.shows("stopped with modes kept");
    terminal.expectRestored();
    terminal.resize(40, 12);
    terminal.type("\r");
    await terminal.shows(/turn 1.*Enter: flip {2}ESC: quit/s);
    expect(terminal.reportsMouse()).toBe(true);
  });

  it("by SIGSTOP takes single keys again afterwards", async () => {
    const terminal = await started(MEMORY, { jobs: true });
    terminal.signal("SIGSTOP");
    await terminal.shows("stopped");
    terminal.type("\r");
    await terminal.until(() => expect(terminal.screen()).not.toContain("stopped"));
    terminal.type(" ");
    await terminal.shows("second card");
  });

  it("goes on when there is no shell to resume it", async () => {
    const terminal = await started(MEMORY);
    terminal.type(`${KEYS.ctrlZ} `);
    await terminal.shows("second card");
  });

  it("ignores Ctrl-Z where the platform says that it is Windows", async () => {
    const preload = saved(
      "win32.cjs",
      'Object.defineProperty(process, "platform", { value: "win32" });',
    );
    const env = { NODE_OPTIONS: `--require "${folder}/${preload}"` };
    const terminal = await started(MEMORY, { jobs: true, env });
    terminal.type(`${KEYS.ctrlZ} `);
    await terminal.shows("second card");
    expect(terminal.raw()).not.toContain("stopped");
  });
});
