import { describe, expect, it } from "vitest";
import { ringSource } from "../../../config/test/modules.js";
import { saved, tapete } from "../../../config/test/tapete.js";
import { inTerminal, KEYS } from "../../../config/test/terminal.js";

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

  it("states the rule, plays by itself with --auto, and sets the result against all deals", async () => {
    const terminal = inTerminal("solitaire play --auto --deck reversed --suits 1 --ranks 2");
    await terminal.shows("if it is the next of its suit");
    await terminal.exitsWith(0);
    expect(terminal.screen()).toContain("examining 3 cards.\nThat is longer than 50% of deals.");
  });

  it.each([
    ["array", 80, 24, /│ 9c│12b│.*Ini = 0, Fin = 48/s, /│ {2}·│12b│.*Fin Ini.*Ini = 1, Fin = 0/s],
    ["array", 40, 12, /Ini = 0, Fin = 48.*ESC: quit/s, /Ini = 1, Fin = 0.*ESC: quit/s],
    ["linked", 80, 24, /Ini -> 9c -> 12b/, /Ini -> 12b.*9c\s+-> nil/s],
    [saved("ring.mjs", ringSource()), 80, 24, /ini = 0, fin = 48/, /ini = 1, fin = 0/],
  ])("shows %s as it is stored, at %i by %i", async (queue, cols, rows, before, after) => {
    const terminal = inTerminal(`solitaire play --seed 1 --slots --queue ${queue}`, { cols, rows });
    await terminal.shows(before);
    terminal.type("x");
    await terminal.shows(after);
    terminal.type(KEYS.esc);
    await terminal.exitsWith(0);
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
