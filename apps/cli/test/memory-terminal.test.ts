import { describe, expect, it } from "vitest";
import { saved } from "./tapete.js";
import { inTerminal, KEYS } from "./terminal.js";

const BOARD = saved("board.txt", "A漢\n漢A\n");

describe("memory play, in a terminal", () => {
  it("plays a whole game between two people", async () => {
    const terminal = inTerminal(`memory play --board ${BOARD} --players human,human`);
    await terminal.shows("Player 1, pick a card.");
    expect(terminal.screen()).not.toMatch(/漢|\bA\b/);

    terminal.type("\r\r");
    await terminal.shows("That card is already face up.");
    terminal.type(`${KEYS.right}${KEYS.right} `);
    await terminal.shows(/│ {2}A {2}│║ 漢 {2}║.*No match. Player 2 is next./s);
    await terminal.shows("Player 2, pick a card.");
    expect(terminal.screen()).not.toMatch(/漢|\bA\b/);

    terminal.type(`\r${KEYS.down}${KEYS.left}\r`);
    await terminal.shows(/> Player 2: 2.*Player 2 finds a pair!/s);
    terminal.type(`${KEYS.up}\r${KEYS.down}${KEYS.right}\r`);
    await terminal.exitsWith(0);
    expect(terminal.screen()).toContain("Player 2 wins with 4 cards!");
  });

  it("lets a bot take its turn unprompted, and win with what it saw", async () => {
    const terminal = inTerminal(`memory play --board ${BOARD} --players human,perfect`);
    await terminal.shows("pick a card");
    terminal.type(`\r${KEYS.right}\r`);
    await terminal.shows("Player 2 is choosing");
    await terminal.exitsWith(0);
    expect(terminal.screen()).toContain("Player 2 wins with 4 cards!");
  });

  it("quits on ESC during a bot's turn, in a window of 40 by 12", async () => {
    const terminal = inTerminal("memory play --players forgetful,human,random,expert", {
      cols: 40,
      rows: 12,
    });
    await terminal.shows(/Player 4 \(expert\): 0.*░░.*is choosing.*ESC: quit/s);
    terminal.type(KEYS.esc);
    await terminal.exitsWith(0);
  });

  it("says that a board is too big, and draws it once the window grows", async () => {
    const terminal = inTerminal("memory play --size 20x20", { cols: 40, rows: 12 });
    await terminal.shows("The 20x20 board is too big");
    terminal.resize(80, 24);
    await terminal.shows("pick a card");
    expect(terminal.screen().match(/░░/g)).toHaveLength(400);
    terminal.type(KEYS.ctrlC);
    await terminal.exitsWith(130);
  });
});
