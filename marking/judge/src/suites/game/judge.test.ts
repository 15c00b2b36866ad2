import { expect, it } from "vitest";
import { judgeGames } from "./judge.js";

/** The seed of each game that is played of a program that ends with no deal, and what is found. */
async function played(isHopeless) {
  const seeds = [];
  // prettier-ignore
  const game = { deck: { suits: 4, ranks: 12 }, deal: [], stacked: [], refused: [], keys: [], frames: [], ending: { cause: "exit" } };
  const play = async ({ seed }) => (seeds.push(seed), game);
  const games = await judgeGames({ program: "solit", play }, isHopeless);
  return [[...new Set(seeds)], games?.outcomes.get("deal").status];
}

it("plays every deal of a faulty program whose result is wanted", async () => {
  expect(await played(() => false)).toEqual([[1, 2, 3, 4, 5, 6, 7, 8], "failed"]);
});

it("plays no more, and gives no result, once the games are hopeless", async () => {
  expect(await played((missed) => missed.includes("deal"))).toEqual([[1], undefined]);
});
