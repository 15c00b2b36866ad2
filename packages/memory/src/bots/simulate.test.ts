import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
import { seeded } from "../../test/seeded.js";
import { simulate } from "../index.js";
import { estimateShare, Sample } from "./statistics.js";

const run = (players, games, ncols = 6) =>
  simulate({ nfils: 4, ncols, players, games, random: seeded(1) });

describe("simulate", () => {
  it.each([
    [4, 12.392985],
    [6, 18.849791],
  ])("has perfect alone on 4x%i meet the published mean of %d turns", (ncols, mean) => {
    const { turns } = run(["perfect"], 4000, ncols);
    expect(Math.abs(turns.mean - mean)).toBeLessThan(0.04);
  });

  it("has expert lead perfect by about 1.28 pairs when it starts", () => {
    const { games, draws, players } = run(["expert", "perfect"], 10_000);
    const [expert, perfect] = players;
    // The lead's standard error is about 0.06 pairs.
    expect(Math.abs((expert.cards.mean - perfect.cards.mean) / 2 - 1.2786)).toBeLessThan(0.18);
    expect(expert.wins + perfect.wins + draws).toBe(games);
  });

  it("gives a result that survives JSON", () => {
    const result = run(["perfect", "random"], 5);
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  });

  it("refuses a person", () => {
    expect(() => run(["perfect", "human"], 1)).toThrow(
      refusal(RangeError, "Cannot simulate a human"),
    );
  });

  it.each([0, 2.5, "2"])("refuses %j games", (games) => {
    expect(() => run(["random"], games)).toThrow(
      refusal(RangeError, `Cannot simulate ${JSON.stringify(games)} games`),
    );
  });
});

describe("95% intervals", () => {
  it("are 1.96 standard errors round a mean", () => {
    const sample = new Sample();
    for (const value of [2, 3, 3, 3]) sample.add(value);
    expect(sample.estimate()).toEqual({ mean: 2.75, low: 2.26, high: 3.24 });
  });

  it("leave room above a share of 0", () => {
    const high = expect.closeTo(1.96 ** 2 / (10 + 1.96 ** 2), 10);
    expect(estimateShare(0, 10)).toEqual({ mean: 0, low: expect.closeTo(0, 10), high });
  });
});
