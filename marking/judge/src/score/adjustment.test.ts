import { expect, it } from "vitest";
import { markSheet, sheetOf } from "../../test/sheet.js";
import { adjusted } from "./adjustment.js";

const mark = await markSheet(sheetOf(["ex1", "ex3"]), { "ex1.py": '"a"', "ex3.py": '"?"' });
const parts = (scores) => ({ parts: new Map(Object.entries(scores)) });

it("settles the review of a part with that part's score, and of no other", () => {
  expect(adjusted(mark, [], parts({ ex3: 8 }))).toMatchObject({
    score: 6.5,
    status: "marked",
    parts: [{ score: 5 }, { score: 8, points: { least: 4, most: 4 }, isInDoubt: false }],
    changes: [{ kind: "markedByHand", part: "ex3", score: 8, share: 0.5 }],
  });
  expect(adjusted(mark, [], parts({ ex1: 0 }))).toMatchObject({
    status: "review",
    range: { least: 0, most: 5 },
  });
});

it("puts a numbered part by hand in its place, and waits for its score", () => {
  const byHand = [{ name: "ex2", weight: 4 }];
  expect(adjusted(mark, byHand, parts({ ex3: 10 }))).toMatchObject({
    status: "review",
    unmarked: ["ex2"],
    parts: [{ id: "ex1", share: 0.25 }, { id: "ex2", share: 0.5, score: null }, { id: "ex3" }],
  });
});

it("lets the whole score win over a part's, and adds points last, within 0 and 10", () => {
  const scoreWith = (add) => adjusted(mark, [], { ...parts({ ex1: 0 }), score: 9, add }).score;
  expect([0, -1.5, 2, -10].map(scoreWith)).toEqual([9, 7.5, 10, 0]);
});
