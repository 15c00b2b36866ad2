import { describe, expect, it } from "vitest";
import { isWanted } from "./matching.js";

describe("output that differs only in its form", () => {
  const passes = (want, got) => isWanted({ want: `${want}\n`, directives: new Set() }, got);

  it.each([
    ["{1, 2, 3}", "{3, 1, 2}"],
    ["[{'a': {1, 2}, 'b, c': ()}]", "[{'b, c': (), 'a': {2, 1}}]"],
    ["{ a: 1, b: 2 }", "{ b: 2, a: 1 }"],
    ["(0.3, 1e+20)", "(0.30000000000000004, 1.0000000000001e+20)"],
    ["0.0", "-1e-17"],
    ["Total: 1.0", "Total: 0.9999999999999999"],
  ])("passes as %s and %s do", (want, got) => expect(passes(want, got)).toBe(true));

  it.each([
    ["[1, 2]", "[2, 1]"],
    ["{1: 2, 3: 4}", "{1: 4, 3: 2}"],
    ["{1, 2}", "{1, 1}"],
    ["{1, 2}", "{1, 2"],
    ["'{1, 2}'", "'{2, 1}'"],
    ["0.3", "0.300001"],
    ["2.0", "2"],
    ["2.50", "2.5"],
    ["0.0", "1e-11"],
    ["1e-17", "0.0"],
    ["'0.3'", "'0.30000000000000004'"],
    ["10000000000.5", "10000000020.5"],
  ])("does not pass as %s and %s", (want, got) => expect(passes(want, got)).toBe(false));
});
