import { describe, expect, it } from "vitest";
import { CallGraph } from "./call-graph.js";
import { choicesOf } from "./replacements.js";
import { afterRetries } from "./retries.js";

function graphOf(calls) {
  const graph = new CallGraph();
  for (const [caller, callees] of Object.entries(calls))
    for (const callee of callees) graph.add(caller, callee);
  return graph;
}

/**
 * Retries some checks, each named for the functions that it is about, as in `f+g`. A check fails if
 * it reaches a faulty function. The lab's version of a function makes the solution's calls.
 */
async function retried(names, faulty, calls, solutionCalls = calls) {
  const checks = names.map((name) => ({ id: `m.${name}`, about: new Set(name.split("+")) }));
  function fails({ about }, replaced = []) {
    const reached = new Set(about);
    for (const name of reached)
      for (const next of (replaced.includes(name) ? solutionCalls : calls)[name] ?? [])
        reached.add(next);
    return [...reached].some((name) => faulty.includes(name) && !replaced.includes(name));
  }
  const failure = { answer: { kind: "returned" } };
  const work = {
    attempt: async (check, { replaced }) => (fails(check, replaced) ? failure : undefined),
    trace: async () => undefined,
    calls: graphOf(calls),
  };
  const failures = new Map(checks.filter((check) => fails(check)).map((each) => [each, failure]));
  const trials = { work, definitions: [], solutionCalls: graphOf(solutionCalls) };
  const { remaining, cleared } = await afterRetries(failures, trials);
  const namesOf = (some) => some.map(({ id }) => id.slice("m.".length)).join(" ");
  return [
    ...[...remaining].map(
      ([check, { echoes }]) => namesOf([check]) + (echoes ? ` echoes ${namesOf([echoes])}` : ""),
    ),
    ...cleared.map(({ checks: some, waitsOn }) => `${namesOf(some)} waits on ${namesOf(waitsOn)}`),
  ];
}

// prettier-ignore
describe("retries", () => {
  it.each([
    ["a fault that others call", ["f", "g", "h"], ["f"], { g: ["f"], h: ["g"] }, ["f", "g h waits on f"]],
    ["the same, whichever check comes first", ["h", "g", "f"], ["f"], { g: ["f"], h: ["g"] }, ["f", "h g waits on f"]],
    ["each of two faults, for the checks that call it", ["a", "b", "f", "g"], ["a", "b"], { f: ["a"], g: ["b"] }, ["a", "b", "f waits on a", "g waits on b"]],
    ["a caller with a fault of its own", ["f", "g"], ["f", "g"], { g: ["f"] }, ["f", "g"]],
    ["a faulty helper that no check is about, in every check", ["f", "g"], ["helper"], { f: ["helper"], g: ["helper"] }, ["f", "g"]],
    ["a check of many things as an echo of the narrower one", ["f+g", "f"], ["f"], {}, ["f+g echoes f", "f"]],
    ["a check of many things in its own right, for a second fault", ["f+g", "f"], ["f", "g"], {}, ["f+g", "f"]],
  ])("charge %s", async (_, checks, faulty, calls, outcomes) => {
    expect(await retried(checks, faulty, calls)).toEqual(outcomes);
  });

  it("replace no function that would spare the one that a check is about", async () => {
    const circle = { even: ["odd"], odd: ["even"] };
    expect(await retried(["even", "odd"], ["odd"], circle, {})).toEqual(["even", "odd"]);
  });
});

describe("the ways to replace some definitions", () => {
  const definitions = ["Bag", "Bag.add", "Bag.size", "f"].map((name) => ({
    name,
    usesPrivate: name === "Bag.add",
  }));
  const waysOf = (names, kept) =>
    choicesOf(names, kept, definitions).map(({ replaced }) => replaced.join(" "));

  it("start with the whole class, unless the check is about some of it", () => {
    expect(waysOf(["Bag.size"], ["f"])).toEqual(["Bag", "Bag.size"]);
    expect(waysOf(["Bag.size"], ["Bag.add"])).toEqual(["Bag.size"]);
  });

  it("end without the methods that use the solution's private fields", () => {
    expect(waysOf(["Bag.add", "f"], ["Bag.size"])).toEqual(["Bag.add f", "f"]);
  });
});
