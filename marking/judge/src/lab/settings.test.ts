import { describe, expect, it } from "vitest";
import { isExact, parseSettings, wordingOf } from "./settings.js";

const parsed = (text) => parseSettings({ path: "lab.yaml", text });

describe("lab.yaml", () => {
  it.each(["", "# Nothing yet\r\n", "version: '1'\nweights:\nwording:"])(
    "has the defaults as %j",
    (text) => {
      expect(parsed(text)).toMatchObject({
        weights: {},
        essential: [],
        exact: [],
        retries: true,
        reveal: true,
      });
    },
  );

  it.each([
    ["", [undefined, undefined]],
    ["wording: free", ["free", "free"]],
    ["wording: FIXED", ["fixed", "fixed"]],
    ["wording: { age: Free }", ["free", undefined]],
    ["wording:\r\n  age: fixed\r\n  toString: free", ["fixed", "free"]],
  ])("gives each part its wording from %j", (text, wordings) => {
    expect(["age", "toString"].map((part) => wordingOf(parsed(text), part))).toEqual(wordings);
  });

  it("makes a check exact by its id or by its part", () => {
    const settings = parsed("exact: [stairs, age.3]");
    expect(["stairs.1", "age.3", "age.30"].map((id) => isExact(settings, id))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it.each([
    ["wording: loose", "line 1: wording: give free or fixed"],
    ["wording: true", "line 1: wording: give free or fixed"],
    ["wording: [age]", "line 1: wording: give names with their values, as in { age: free }"],
    ["wording:\n  age: free\n  sum: yes", "line 3: wording: sum: give free or fixed"],
    ["title: Sums\nwordign: free", "line 2: there is no field wordign. The nearest is wording"],
    ["seconds: 0,5", "line 1: seconds: give a number from 0.1 to 60, with a point"],
    ["version: 2", "A later one needs a newer tapete"],
    ["title: a\ntitle: b", "line 2: it is not YAML"],
    ["title: caf\uFFFD", "line 1: it is not UTF-8 text"],
  ])("refuses %j", (text, message) => {
    expect(() => parsed(text)).toThrow(message);
  });
});
