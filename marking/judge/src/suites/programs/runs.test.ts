import { describe, expect, it } from "vitest";
import { lettersOf, partOf, ranOf } from "../../../test/program-part.js";
import { parseSettings } from "../../lab/settings.js";
import { confirmedVerdicts } from "./runs.js";

const right = (n) => `The double is ${2 * n}`;
const wrong = (n) => `The double is ${n}`;

/** The verdicts on work that does one thing in a shared process and another alone, and the lone runs. */
async function confirmed(shared, alone, isSlowToStart) {
  const lone = [];
  const runProgram = async (_, runs) =>
    runs.map(({ input, isAlone }) => {
      if (isAlone) lone.push(input);
      return isAlone ? ranOf(alone, input) : { ...ranOf(shared, input), wasShared: true };
    });
  const part = partOf(right, [3, 5, 7], { wording: "free" });
  const verdicts = await confirmedVerdicts([part], { runProgram, isSlowToStart }, parseSettings());
  return [lettersOf([...verdicts.values()]), lone.join(" ")];
}

describe("a program that shared a process", () => {
  it.each([
    ["passes, is repeated once", right, right, ["PPP", "7"]],
    ["passes in its own words, is repeated once", (n) => 2 * n, (n) => 2 * n, ["PPP", "7"]],
    ["fails, is repeated in each failure", wrong, wrong, ["FFF", "3 5 7"]],
    ["fails only there, passes", (n) => (n === 5 ? "" : right(n)), right, ["PPP", "5 3 5 7"]],
    ["passes only there, fails", right, wrong, ["FFF", "7 3 5 7"]],
  ])("and %s", async (_, shared, alone, expected) => {
    expect(await confirmed(shared, alone)).toEqual(expected);
  });

  it("is repeated only in its first failure where a process is slow to start", async () => {
    expect(await confirmed(wrong, wrong, true)).toEqual(["FFF", "3"]);
    expect(await confirmed(right, right, true)).toEqual(["PPP", ""]);
  });
});

describe("the runs of several programs", () => {
  /** Each request, with a * if it is alone. The work hangs on one input, and stops there. */
  async function requestsOf(hangsOn) {
    const requests = [];
    async function runProgram(_, runs) {
      requests.push(runs.map(({ input }) => input).join("") + (runs[0].isAlone ? "*" : ""));
      const ran = runs.map(({ input, isAlone }) => ({
        ...(input === hangsOn ? { kind: "ended", end: { cause: "hang" } } : ranOf(right, input)),
        wasShared: !isAlone,
      }));
      return ran.slice(0, ran.findIndex(({ kind }) => kind === "ended") + 1 || undefined);
    }
    const parts = [partOf(right, [1, 2, 3]), partOf(right, [4, 5])];
    const verdicts = await confirmedVerdicts(parts, { runProgram }, parseSettings());
    return [lettersOf([...verdicts.values()]), requests.join(" ")];
  }

  it("share a process before any is repeated alone, which would end it", async () => {
    expect(await requestsOf()).toEqual(["PPPPP", "123 45 3* 5*"]);
  });

  it("are taken up again after one that hangs", async () => {
    expect(await requestsOf("2")).toEqual(["PFPPP", "123 3 45 2* 3* 5*"]);
  });
});
