import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ROOT, saved, tapete } from "../../../config/test/tapete.js";

const BOARD = saved("board.txt", "A🐶\r\n🐶A\r\n");

describe("memory play, piped", () => {
  const play = (players, input) =>
    tapete(`memory play --board ${BOARD} --players ${players}`, { input });

  it("plays a whole game, and an illegal pick is explained and costs no turn", () => {
    const { stdout, status } = play(
      "human,human",
      "0 0\n0 0\n5 5\n\x1bx\n\n0,1\n0 0\n1 1\n1 1\n0 1\n1 0",
    );
    expect(stdout.match(/^(Player \d (flips|wins)|Cannot).*/gm)).toEqual([
      "Player 1 flips 0 0: A",
      "Cannot flip (0, 0): it is already face up",
      "Cannot use (5, 5): the board has rows 0 to 1 and columns 0 to 1",
      'Cannot read "\\u001bx": give a row and a column from 0, as in 1 2',
      "Player 1 flips 0 1: 🐶, a miss",
      "Player 2 flips 0 0: A",
      "Player 2 flips 1 1: A, a pair",
      "Cannot flip (1, 1): there is no card there",
      "Player 2 flips 0 1: 🐶",
      "Player 2 flips 1 0: 🐶, a pair",
      "Player 2 wins with 4 cards!",
    ]);
    expect(stdout).toContain("    0  1\n 0  A 🐶\n 1  ?  ?\n");
    expect(status).toBe(0);
  });

  it("hides every card, and says so when the input ends early", () => {
    const { stdout, status } = play("human", "");
    expect(stdout).toContain("The input ended before the game did.");
    expect(stdout).not.toContain("🐶");
    expect(status).toBe(0);
  });

  it("lets bots clear the largest board, the same way for the same seed", () => {
    const args = "memory play --size 20x20 --players expert,perfect --seed 0";
    const { stdout } = tapete(args);
    expect(new Set(stdout.match(/\S+, a pair$/gm)).size).toBe(200);
    expect(tapete(args).stdout).toBe(stdout);
  });

  it("deals with --seed 1 the board that the library's README deals with pure-rand", () => {
    const readme = readFileSync(`${ROOT}packages/memory/README.md`, "utf8");
    const [, stated] = /dealBoard\(2, 4, random\)\); \/\/ => (".*")/.exec(readme);
    const { stdout } = tapete("memory play --size 2x4 --seed 1 --players perfect");
    const rows = [[], []];
    for (const [, f, c, card] of stdout.matchAll(/flips (\d) (\d): (\w)/g)) rows[f][c] = card;
    expect(rows.map((row) => row.join("")).join("\n")).toBe(JSON.parse(stated));
  });
});

describe("memory simulate", () => {
  it("accounts for every game and card in JSON", () => {
    const result = JSON.parse(tapete("memory simulate --games 500 --seed 0 --json").stdout);
    const [first, second] = result.players;
    expect(result).toMatchObject({
      seed: 0,
      games: 500,
      players: [{ kind: "perfect" }, { kind: "expert" }],
    });
    expect(first.wins + second.wins + result.draws).toBe(500);
    expect(first.meanCards + second.meanCards).toBeCloseTo(24);
    expect(result.meanTurns).toBeGreaterThan(12);
  });

  it.each(["perfect forgetful:2", " perfect , Forgetful:2 "])("seats --players %j", (list) => {
    const { stdout } = tapete(["memory", "simulate", "--games", "1", "--json", "--players", list]);
    expect(JSON.parse(stdout).players.map(({ kind }) => kind)).toEqual(["perfect", "forgetful:2"]);
  });

  it("prints intervals", () => {
    const { stdout } = tapete("memory simulate --games 10 --size 1x2 --players random");
    expect(stdout).toContain("10, or 100.0% (72.2% to 100.0%)\n  Mean cards  2.00 (2.00 to 2.00)");
    expect(stdout).toContain("Mean turns    1.00 (1.00 to 1.00)");
  });
});

describe("bad usage", () => {
  it.each([
    ["play --size 3x3", "even number of cells"],
    ["play --size 2x22", "up to 20x20"],
    ["play --size 0x2", "positive whole numbers"],
    ["play --size big", "such as 4x6"],
    [`play --size 2x2 --board ${BOARD}`, "cannot be used with"],
    [
      `play --board ${saved("ragged.txt", "AB\nABC")}`,
      'ragged.txt: Cannot read the board: line 2 ("ABC")',
    ],
    [`play --board ${saved("odd.txt", "AB\nAC")}`, 'odd number of "B", "C"'],
    [`play --board ${saved("wide.txt", "A".repeat(22))}`, "up to 20x20"],
    [`play --board ${saved("ansi.txt", Buffer.from("àé\néà", "latin1"))}`, "Save it as UTF-8"],
    ["play --players human,wizard", 'Cannot seat "wizard"'],
    ["play --players human,human,human,human,human", "1 to 4"],
    [`play --board ${saved("long.txt", "A".repeat(65536))}`, "this is 1x65536"],
    ["play --players human,,human", 'Cannot seat ""'],
    ["simulate --size 3x3", "even number of cells"],
    ["simulate --players random,random,random,random,random", "1 to 4"],
    ["simulate --players human", "Cannot simulate a human"],
  ])("memory %s exits 2 and names the cause", (args, message) => {
    const stderr = expect.stringContaining(message);
    expect(tapete(`memory ${args}`)).toMatchObject({ status: 2, stdout: "", stderr });
  });
});
