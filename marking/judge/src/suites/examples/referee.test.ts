import { describe, expect, it } from "vitest";
import { outcomeOf, passes } from "./referee.js";

const exampleOf = (want) => ({ code: "f()", want: `${want}\n`, directives: new Set() });
const answerOf = (text) => ({ kind: "returned", output: `${text}\n`, shown: `${text}\n` });
const upTo = (count) => [...Array(count).keys()].join(", ");

describe("a difference of form", () => {
  it.each([
    ["blank lines before and after", "a", "\n\na\n"],
    ["a float near 0", "0.0", String(0.3 - 0.2 - 0.1)],
  ])("is forgiven for %s, unless the check is exact", (_, want, got) => {
    const passesIf = (isExact) => passes(exampleOf(want), answerOf(got), { isExact });
    expect([passesIf(false), passesIf(true)]).toEqual([true, false]);
  });

  it.each([
    ["space at the start", "a", " a", "·a"],
    ["a blank line in the middle", "a\nb", "a\n\nb", "a↵\n↵\nb"],
    ["a space in a string", "'a'", "'a '", "'a·'"],
    ["a space that does not break", "a b", "a\xa0b", "a\\u00a0b"],
    ["1 for True", "[True]", "[1]", "[1]"],
    ["2 for 2.0", "2.0", "2", "2"],
    ["the end of a long output", `[${upTo(900)}]`, `[${upTo(899)}, 7]`, "898, 7]"],
  ])("is not %s, which is shown", (_, want, got, shown) => {
    const judged = [exampleOf(want), answerOf(got), { isExact: false }];
    expect(passes(...judged)).toBe(false);
    expect(outcomeOf(...judged).fault.cause.text.slice(-shown.length)).toBe(shown);
  });
});
