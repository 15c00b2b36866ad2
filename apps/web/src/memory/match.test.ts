import { describe, expect, it } from "vitest";
import { newMatch, readMatch, setupOf, SIZES } from "./match.js";

describe("readMatch", () => {
  it.each(Object.keys(SIZES))("reads back a match of %s", (size) => {
    const setup = { size, players: ["human", "expert", "random"] };
    const match = newMatch(setup);
    expect(readMatch(JSON.stringify(match))).toEqual(match);
    expect(setupOf(match)).toEqual(setup);
  });

  const { players, saved } = newMatch({ size: "3x4", players: ["human"] });
  const letters = ["AABB", "CCDD", "EEFF"].map((row) => [...row]);

  it.each([
    ["nothing", null],
    ["no players", { saved }],
    ["a player too many", { players: ["human", "human"], saved }],
    ["a bot that the page does not offer", { players: ["forgetful:2"], saved }],
    ["a move off the board", { players, saved: { ...saved, moves: [[9, 9]] } }],
    ["a later version", { players, saved: { ...saved, version: 2 } }],
    ["another size", { players, saved: { ...saved, deal: [["🦊", "🦊"]] } }],
    ["cards with no picture", { players, saved: { ...saved, deal: letters } }],
  ])("refuses %s", (_, match) => {
    expect(readMatch(JSON.stringify(match))).toBeUndefined();
  });
});
