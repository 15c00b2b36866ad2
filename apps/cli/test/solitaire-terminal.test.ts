import { describe, expect, it } from "vitest";
import { tapete } from "./tapete.js";
import { inTerminal, KEYS } from "./terminal.js";

const { deck } = JSON.parse(tapete("solitaire run --seed 1 --json").stdout);
const cardsOn = (terminal) =>
  terminal
    .screen()
    .match(/\b\d+[oceb]\b/g)
    .join(" ");

async function dealt(options) {
  const terminal = inTerminal("solitaire play --seed 1", options);
  await terminal.shows("ESC: quit");
  return terminal;
}

describe("solitaire play, in a terminal", () => {
  it("shows the whole queue in colour, steps on a key or an arrow, and quits on ESC", async () => {
    const terminal = await dealt();
    expect(cardsOn(terminal)).toBe(deck);
    expect(terminal.screen()).toMatch(/║ 9c║.*oros.*copas.*espadas.*bastos.*Examined: 0/s);
    expect(terminal.raw()).toContain("\x1b[31m 9c");

    terminal.type("x");
    await terminal.shows("Examined: 1  Stacked: 0\n9c went to the back of the queue.");
    terminal.type(KEYS.up);
    await terminal.shows("Examined: 2 ");
    terminal.type(KEYS.esc);
    await terminal.exitsWith(0);
    expect(terminal.screen()).toContain("Examined: 2 ");
  });

  it("exits at the end of the game and leaves the result on the screen", async () => {
    const terminal = await dealt();
    terminal.type(" ".repeat(194));
    await terminal.exitsWith(0);
    expect(terminal.screen()).toMatch(/12o.*12c.*12e.*12b/);
    expect(terminal.screen()).toContain("Finished after examining 194 cards.");
  });

  it("restores the terminal after Ctrl-C", async () => {
    const terminal = await dealt();
    terminal.type(KEYS.ctrlC);
    await terminal.exitsWith(130);
  });

  it("restores the terminal after SIGTERM", async () => {
    const terminal = await dealt();
    terminal.signal("SIGTERM");
    await terminal.exitsWith(143);
  });

  it("redraws whole when the window shrinks to 40 by 12", async () => {
    const terminal = await dealt();
    terminal.resize(40, 12);
    await terminal.shows(/> 9c.*bastos.*Examined: 0.*ESC: quit/s);
    expect(cardsOn(terminal)).toBe(deck);
  });

  it("uses no colour under NO_COLOR", async () => {
    const terminal = await dealt({ env: { NO_COLOR: "1" } });
    expect(terminal.raw()).not.toMatch(/\[\d+m/);
  });
});

describe("solitaire simulate, in a terminal", () => {
  it("shows progress, and stops on Ctrl-C", async () => {
    const terminal = inTerminal("solitaire simulate --games 1000000000");
    await terminal.shows("% of 1000000000 games");
    terminal.type(KEYS.ctrlC);
    await terminal.exitsWith(130);
  });
});
