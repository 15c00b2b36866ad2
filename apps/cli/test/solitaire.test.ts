import { describe, expect, it } from "vitest";
import { ENV, saved, shell, tapete } from "../../../config/test/tapete.js";

const json = (args) => JSON.parse(tapete(`solitaire ${args} --json`).stdout);

describe("solitaire run", () => {
  it.each([
    [0, "3e 5e 11e 5b 7e 6b 2o 6o", 175],
    [1, "9c 12b 12e 9b 5o 11o 7c 2o", 194],
    [4294967295, "5o 7o 8b 5e 3b 4e 1o 2o", 184],
  ])("deals seed %i as Free Pascal does", (seed, begins, examined) => {
    const deck = expect.stringMatching(`^${begins} `);
    expect(json(`run --seed ${seed}`)).toEqual({ seed, deck, examined, stacked: 48 });
  });

  it("prints one line a step, the same on both units", () => {
    const { stdout } = tapete("solitaire run --seed 7");
    const lines = stdout.trimEnd().split("\n");
    expect(lines).toHaveLength(190);
    expect(lines[0]).toBe("4o requeued (examined 1, stacked 0)");
    expect(tapete("solitaire run --seed 7 --queue linked --stack linked").stdout).toBe(stdout);
  });

  it("shows the seed that it drew, which repeats the game", () => {
    const [, seed, steps] = /^Seed (\d+)\n(.*)$/s.exec(tapete("solitaire run").stdout);
    expect(tapete(`solitaire run --seed ${seed}`).stdout).toBe(steps);
  });

  it("plays ordered and reversed decks of any size", () => {
    expect(json("run --deck ordered")).toMatchObject({ seed: null, examined: 48 });
    expect(json("run --deck reversed --ranks 10")).toMatchObject({ examined: 220, stacked: 40 });
  });

  it.each([
    ["UTF-8 with a BOM", "\uFEFF3O, 5o;\r\n\r\n2o\t1o 4o\r\n"],
    ["UTF-16", Buffer.from("\uFEFF3o 5o 2o 1o 4o", "utf16le")],
    ["exactly 64 KiB", "3o 5o 2o 1o 4o".padEnd(65536)],
  ])("reads a deck file in %s", (_, contents) => {
    const result = json(`run --deck ${saved("deck.txt", contents)}`);
    expect(result).toEqual({ seed: null, deck: "3o 5o 2o 1o 4o", examined: 13, stacked: 5 });
  });

  it("ends quietly when its reader closes the pipe", () => {
    expect(shell("tapete solitaire run --seed 1 | true")).toMatchObject({ status: 0, stderr: "" });
  });
});

describe("solitaire simulate", () => {
  it("gives Free Pascal's total on both engines", () => {
    const result = json("simulate --seed 0 --games 1000");
    expect(result).toMatchObject({ seed: 0, games: 1000, total: 180131, mean: 180.131 });
    expect(Object.values(result.counts).reduce((sum, games) => sum + games)).toBe(1000);
    expect(json("simulate --seed 0 --games 1000 --engine formula")).toEqual(result);
  });

  it("prints the interval, the exact mean and a marked histogram, plain in a pipe", () => {
    const env = { ...ENV, CI: "true" };
    const { stdout, stderr } = tapete("solitaire simulate --seed 1 --games 1000", { env });
    expect(stdout).toMatch(
      /Mean +179\.81 \(95% interval 178\.\d\d to 180\.\d\d\)\nExact mean +180\n/,
    );
    expect(stdout).toMatch(/^17\d-18\d +\d+\.\d% █+ *●/m);
    expect(stdout).not.toContain("\x1b");
    expect(stderr).toBe("");
  });

  it("copes with one game of one card", () => {
    const { stdout } = tapete("solitaire simulate --games 1 --suits 1 --ranks 1");
    expect(stdout).toContain("1.00 (one game gives no interval)");
    expect(stdout).toMatch(/1 100\.0% █+●/);
  });
});

describe("solitaire exact", () => {
  it("writes big integers as strings that add up", () => {
    const { counts, ...figures } = json("exact");
    const outcomes = "52643875858853821607942553600000000";
    expect(figures).toEqual({ mean: "180", variance: "638/3", min: 48, max: 312, outcomes });
    expect(Object.values(counts).reduce((sum, n) => sum + BigInt(n), 0n)).toBe(BigInt(outcomes));
  });

  it("prints the figures for people", () => {
    expect(tapete("solitaire exact --ranks 10").stdout).toMatch(/Mean +130\nVariance +125 /);
  });
});

describe("solitaire play, piped", () => {
  const play = (input) => tapete(`solitaire play --deck ${saved("two.txt", "2o 1o")}`, { input });

  it("shows a frame before the first key and after each, and stops at the end", () => {
    const frames = play("añ🐶 more keys").stdout.split("\n\n").slice(1);
    expect(frames).toHaveLength(4);
    expect(frames[0]).toBe(
      "Queue: 2o 1o\nPiles: oros: --  copas: --  espadas: --  bastos: --\nExamined: 0  Stacked: 0\n" +
        "Stack the first card if it is the next of its suit. If not, it goes to the back.",
    );
    expect(frames[2]).toMatch(
      /^Queue: 2o\nPiles: oros: 1o .*\nExamined: 2 {2}Stacked: 1\n1o went onto/,
    );
    expect(frames[3]).toContain("Finished after examining 3 cards.");
  });

  it("plays by itself with --auto, and shows the slots with --slots", () => {
    const { stdout } = tapete("solitaire play --seed 1 --auto --slots");
    expect(stdout.match(/Ini = \d+, Fin = \d+/g).slice(0, 3)).toEqual([
      "Ini = 0, Fin = 48",
      "Ini = 1, Fin = 0",
      "Ini = 2, Fin = 1",
    ]);
    expect(stdout).toMatch(/194 cards.\nThat is longer than 82% of deals.\n$/);
  });

  it.each(["a\x1bbc", "a"])("makes one step for %j", (input) => {
    const { stdout, status } = play(input);
    expect(stdout.match(/Examined: \d+/g)).toEqual(["Examined: 0", "Examined: 1"]);
    expect(status).toBe(0);
  });
});

describe("bad usage", () => {
  it.each([
    ["simulate --games 0", "--games"],
    ["simulate --games 1.5", "whole number"],
    ["simulate --engine abacus", "queue, formula"],
    ["run --seed -1", "0 to 4294967295"],
    ["run --seed abc", "0 to 4294967295"],
    ["run --seed 4294967296", "0 to 4294967295"],
    ["exact --ranks 13", "1 to 12"],
    ["play --seed 0 --deck ordered", "cannot be used with"],
    ["run --deck absent.txt", "Cannot read absent.txt: no such file"],
    [`run --deck ${saved("gap.txt", "1o 3o")}`, "gap.txt: Cannot play the deck: 2o is missing"],
    ["run --deck gap.txt --suits 1", "leave out --suits"],
    [`run --deck ${saved("big.txt", "1o".padEnd(65537))}`, "64 KiB"],
    ["run --deck /dev/zero", "64 KiB"],
    ["run --deck \x1b[2J", "\\u001b[2J"],
    ["run --\x1b[2J", "\\u001b[2J"],
    ["shuffle", "unknown command"],
  ])("solitaire %j exits 2 with a short message", (args, message) => {
    const { status, stdout, stderr } = tapete(`solitaire ${args}`);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).toMatch(/^error: .*\n$/);
  });
});
