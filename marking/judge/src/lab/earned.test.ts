import { expect, it } from "vitest";
import { judgedBy, outcomeOfCheck } from "../suites/units/outcomes.js";
import { withEarned } from "./earned.js";

const STATUSES = { "+": "passed", "-": "failed", s: "skipped" };
const FAILED = { status: "failed", fault: { steps: [] } };
const statusesOf = (text) => [...text].map((sign) => STATUSES[sign]);

/** The outcome of one test, whose subtests did as the signs say on the work and on the solution. */
function outcomeOf(signs, onSolution) {
  const status = signs.includes("-") ? "failed" : "passed";
  const verdict = { status, outcome: FAILED, subtests: statusesOf(signs) };
  return outcomeOfCheck([["t", judgedBy(verdict, { subtests: statusesOf(onSolution) })]], false);
}

it.each([
  ["the share of its subtests that pass", "+++-", "++++", "----", 0.75],
  ["nothing for those that the starter passes too", "++--", "++++", "+---", 1 / 3],
  ["nothing for only those", "+-+-", "++++", "+-+-", 0],
  ["no more for failing those that the starter passes", "-+-+", "++++", "+-+-", 0.5],
  ["nothing if the starter passes it whole", "+-", "++", "++", 0],
  ["nothing for the subtests that it never reached", "+-", "++++", "----", 0.25],
  ["less than all if it fails after its subtests", "+++-", "+++", "---", 0.75],
  ["nothing for a skip of the work's own", "+s", "++", "--", 0.5],
  ["its share of those that the solution does not skip", "++-", "+s+", "-s-", 0.5],
])("a failed test earns %s", (_, work, solution, starter, earned) => {
  const outcome = withEarned(outcomeOf(work, solution), [outcomeOf(starter, solution)]);
  expect([outcome.status, outcome.earned, outcome.cases]).toEqual(["failed", earned, undefined]);
});

it("a test passes if it fails only a subtest that the solution skips", () => {
  expect(outcomeOf("+-", "+s").status).toBe("passed");
});

it("a test with parameters is left to review if any of them is", () => {
  const outcomes = [FAILED, { status: "review" }].map((outcome, at) => [`t ${at}`, { outcome }]);
  expect(outcomeOfCheck(outcomes, true).status).toBe("review");
});
