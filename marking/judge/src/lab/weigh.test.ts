import { expect, it } from "vitest";
import { parseSettings } from "./settings.js";
import { weighed } from "./weigh.js";

const TRAITS = { hidden: { isHidden: true }, forbidden: { isRule: true }, wording: { share: 0.1 } };

function weigh(ids, text = "") {
  const checks = ids
    .split(" ")
    .map((id) => ({ id, title: id, isHidden: false, ...TRAITS[/\.(\D*)/.exec(id)[1]] }));
  return weighed(checks, parseSettings({ path: "lab.yaml", text }));
}

it.each([
  [
    "hidden checks as much as the others",
    "a.1 a.2 a.3 a.hidden1 a.hidden2",
    "",
    "a.1=1 a.2=1 a.3=1 a.hidden1=1.5 a.hidden2=1.5",
  ],
  ["the checks of an exam alike", "a.hidden1 a.hidden2", "", "a.hidden1=1 a.hidden2=1"],
  ["every part alike", "a.1 a.2 b.1", "", "a.1=1 a.2=1 b.1=2"],
  ["a check within its part's share", "a.1 a.2 b.1", "weights: { a.1: 3 }", "a.1=3 a.2=1 b.1=4"],
  ["the parts that lab.yaml names first", "a.1 b.1", "weights: { b: 2 }", "b.1=2 a.1=1"],
  [
    "numbered parts in their order",
    "e10.1 e2.1 e1.1",
    "weights: { e2: 2 }",
    "e1.1=1 e2.1=2 e10.1=1",
  ],
  ["nothing that is given 0", "a.1 a.2 b.1", "weights: { a.2: 0, b: 0 }", "a.1=1"],
  [
    "wording as a tenth, and a ban as nothing",
    "a.1 a.wording a.forbidden",
    "weights: { a.1: 9 }",
    "a.1=9 a.wording=1 a.forbidden=0",
  ],
])("weighs %s", (_, ids, yaml, weights) => {
  const { checks } = weigh(ids, yaml);
  expect(checks.map(({ id, weight }) => `${id}=${+weight.toFixed(6)}`).join(" ")).toBe(weights);
});

it("makes a ban essential, and weighs a part by hand as any other", () => {
  expect(
    weigh("a.1 a.2 a.forbidden", "by_hand: [style]\nweights: { style: 0.5 }\nessential: [a.2]"),
  ).toMatchObject({
    checks: [{ isEssential: false }, { isEssential: true }, { isEssential: true }],
    byHand: [{ name: "style", weight: 1 }],
  });
});

it.each([
  ["weights: { a: 0 }", "the weights leave out every check"],
  ["weights: { a.forbidden: 1 }", "earns nothing"],
  ["essential: [a.2]", "there is no check a.2"],
  ["by_hand: [Score]", "already a column's name"],
  ["by_hand: [a]", "cannot name a part by hand"],
])("refuses %s", (yaml, message) => {
  expect(() => weigh("a.1 a.forbidden", yaml)).toThrow(message);
});
