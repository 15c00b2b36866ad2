import { expect, it } from "vitest";
import { reweighted } from "./weights.js";

const LAB = {
  checks: Object.entries({ "a.1": 1, "a.2": 3, "a.forbidden": 0, "b.1": 4 }).map(
    ([id, weight]) => ({ id, weight }),
  ),
  byHand: [{ name: "style", weight: 4 }],
};

function weightsOf(json, lab = LAB) {
  const { checks, byHand } = reweighted(lab, json);
  return [...checks, ...byHand].map(({ id, name, weight }) => `${id ?? name}=${weight}`).join(" ");
}

it.each([
  ["{}", "a.1=1 a.2=3 a.forbidden=0 b.1=4 style=4"],
  ['{"a": 2, "a.2": 5, "style": 0.5}', "a.1=2 a.2=10 a.forbidden=0 b.1=4 style=2"],
  ['{"b": 0, "style": 0}', "a.1=1 a.2=3 a.forbidden=0"],
  ['{"a.forbidden": 0, "a.1": 0}', "a.2=3 b.1=4 style=4"],
])("weighs by %s", (json, weights) => {
  expect(weightsOf(json)).toBe(weights);
});

it.each([
  ["{a: 1}", "it is not JSON"],
  ["[1]", "it must be an object"],
  ['{"a": 1, "a": 2}', 'it gives "a" twice'],
  ['{"forbidden": 0}', "Did you mean a.forbidden?"],
  ['{"a": -1}', "give a number from 0"],
  ['{"a": "2"}', "give a number from 0"],
  ['{"a": 0, "b": 0}', "it leaves out every check"],
])("refuses %s", (json, message) => {
  expect(() => reweighted(LAB, json)).toThrow(message);
});

it("lets a handout, even one with no check, be given weights of what it does not have", () => {
  expect(weightsOf('{"c.hidden1": 2}', { checks: [], byHand: [], isHandout: true })).toBe("");
});
