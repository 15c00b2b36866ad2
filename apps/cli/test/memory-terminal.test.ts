import { describe, expect, it } from "vitest";
import { saved } from "../../../config/test/tapete.js";
import { inTerminal, KEYS } from "../../../config/test/terminal.js";

const BOARD = saved("board.txt", "A漢\n漢A\n");
const ROW = saved("row.txt", "*AABBCC");

/** The left and right columns, and the top and bottom rows, of the cards on the screen. */
function extent(terminal) {
  const lines = terminal.screen().split("\n");
  const isCards = (line) => /[░╭╰╔╚]/.test(line);
  const top = lines.findIndex(isCards);
  const left = lines[top].search(/\S/);
  return {
    top,
    bottom: lines.findLastIndex(isCards),
    left,
    right: lines[top].trimEnd().length - 1,
  };
}

describe("memory play, in a terminal", () => {
  it("plays a whole game between two people", async () => {
    const terminal = inTerminal(`memory play --board ${BOARD} --players human,human`);
    await terminal.shows("Player 1, pick a card.");
    expect(terminal.screen()).not.toMatch(/漢|\bA\b/);

    terminal.type("\r\r");
    await terminal.shows("That card is already face up.");
    terminal.type(`${KEYS.right}${KEYS.right} `);
    await terminal.shows(/│ +A +│║ +漢 +║.*No match. Player 2 is next./s);
    await terminal.shows("Player 2, pick a card.");
    expect(terminal.screen()).not.toMatch(/漢|\bA\b/);

    terminal.type(`\r${KEYS.down}${KEYS.left}\r`);
    await terminal.shows(/> Player 2: 2.*Player 2 finds a pair!/s);
    terminal.type(`${KEYS.up}\r${KEYS.down}${KEYS.right}\r`);
    await terminal.shows(/Player 2 wins with 4 cards!.*Play again/s);
    terminal.type(KEYS.esc);
    await terminal.exitsWith(0);
    expect(terminal.screen()).toContain("Player 2 wins with 4 cards!");
  });

  it("lets a bot take its turn unprompted, and win with what it saw", async () => {
    const terminal = inTerminal(`memory play --board ${BOARD} --players human,perfect`);
    await terminal.shows("pick a card");
    terminal.type(`\r${KEYS.right}\r`);
    await terminal.shows("Player 2 is choosing");
    await terminal.shows("Play again");
    terminal.type(KEYS.esc);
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

  it.each([
    [40, 12],
    [80, 24],
    [300, 60],
  ])("takes clicks up to a card's corner and no further, at %i by %i", async (cols, rows) => {
    const terminal = inTerminal(`memory play --board ${BOARD} --players human`, { cols, rows });
    await terminal.shows("ESC: quit");
    expect(terminal.reportsMouse()).toBe(true);
    const { top, bottom, left, right } = extent(terminal);
    terminal.click(top - 1, right);
    terminal.click(top, right + 1);
    terminal.click(bottom + 1, left);
    terminal.click(bottom, left - 1);
    // The right button, the wheel, and a report in the older form, which holds a space.
    terminal.click(top, right, 2);
    terminal.click(top, right, 64);
    terminal.type("\x1b[M !!");
    terminal.click(top, left);
    terminal.click(bottom, right);
    await terminal.shows(/turn 1.*A.*\bA\b.*Player 1 finds a pair!/s);
    terminal.type(KEYS.esc);
    await terminal.exitsWith(0);
  });

  it("counts turns, and announces nobody as next to one who plays alone", async () => {
    const terminal = inTerminal(`memory play --board ${BOARD} --players human`);
    await terminal.shows("turn 1");
    terminal.type(`\r${KEYS.right}\r`);
    await terminal.shows(/turn 1.*No match\./s);
    await terminal.shows(/turn 2.*pick a card/s);
    expect(terminal.raw()).not.toContain("is next");
  });

  it("starts the cursor on a card, and moves it off an emptied cell", async () => {
    const terminal = inTerminal(`memory play --board ${ROW} --players human`);
    await terminal.shows("pick a card");
    terminal.type(`\r${KEYS.right}\r`);
    await terminal.shows(/turn 2.*pick a card/s);
    terminal.type("\r");
    await terminal.shows(/║ +B +║.*second card/s);
  });

  it("offers another game, on the next seed, by key or by click", async () => {
    const terminal = inTerminal("memory play --size 1x2 --players human --seed 4294967295");
    const win = async (seed) => {
      await terminal.shows(new RegExp(`seed ${seed} +turn 1.*Player 1: 0.*pick a card`, "s"));
      terminal.type(`\r${KEYS.right}\r`);
      await terminal.shows(/wins in 1 turn!.*Play again/s);
    };
    await win(4294967295);
    terminal.type("\r");
    await win(0);
    const lines = terminal.screen().split("\n");
    terminal.click(
      lines.findIndex((line) => line.includes("Play again")),
      40,
    );
    await win(1);
    terminal.type(KEYS.esc);
    await terminal.exitsWith(0);
    expect(terminal.screen()).toMatch(/seed 1 +turn 1\n.*\nPlayer 1 wins in 1 turn!\nmodes/);
  });

  it("fills a large window with large cards, in its middle", async () => {
    const terminal = inTerminal("memory play", { cols: 200, rows: 50 });
    await terminal.shows("ESC: quit");
    expect(extent(terminal)).toEqual({ top: 3, bottom: 46, left: 43, right: 156 });
  });
});
