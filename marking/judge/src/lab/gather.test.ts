import { describe, expect, it } from "vitest";
import { handIn, markSheet, sheetOf, STARTER, wanted } from "../../test/sheet.js";
import { withEarlierWork } from "./gather.js";

const [RIGHT, HALF] = ['"a b"', '"a"'];
const scoresOf = ({ parts }) => parts.map(({ score }) => score);
const pathsOf = ({ sources }) => sources.map(({ path }) => path);

describe("a clone with exercise.py in each of seven folders", () => {
  const LAB = { ...sheetOf(["exercise"]), name: "Week3" };
  const clone = (own) =>
    Object.fromEntries(
      [1, 2, 3, 4, 5, 6, 7].map((week) => [
        `repo/week${week}/exercise.py`,
        week === 3 ? own : `${RIGHT} # ${week}`,
      ]),
    );

  it("is marked by the one in the lab's folder, and shows no other", async () => {
    const mark = await markSheet(LAB, clone(HALF));
    expect([mark.score, pathsOf(mark)]).toEqual([5, ["repo/week3/exercise.py"]]);
  });

  it("scores 0 if that one is the starter, whatever the other folders hold", async () => {
    const mark = await markSheet(LAB, { ...clone(STARTER), "repo/week1/tools.py": RIGHT });
    expect(mark.parts).toMatchObject([{ score: 0, absence: { kind: "stillStarter" } }]);
  });

  it("is left to review if no folder has the lab's name", async () => {
    expect((await markSheet({ ...LAB, name: "third" }, clone(HALF))).score).toBeNull();
  });

  it("is not what a handout beside the work is", async () => {
    const mark = await markSheet(LAB, { "week3/exercise.py": STARTER, "mine/exercise.py": RIGHT });
    expect(mark.score).toBe(10);
  });
});

describe("a later hand-in", () => {
  const LAB = sheetOf(["ex1", "ex2", "ex3"]);
  const FIRST = { "ex1.py": RIGHT, "ex2.py": HALF };

  it("adds to the earlier one, with a note for each file that is taken from that", async () => {
    const mark = await markSheet(LAB, FIRST, { "ex3.py": RIGHT });
    expect(scoresOf(mark)).toEqual([10, 5, 10]);
    expect(mark.notes).toEqual(
      ["ex1.py", "ex2.py"].map((path) => ({ kind: "takenFromEarlier", path })),
    );
  });

  it.each([
    ["wins, even where it is worse", [FIRST, { "ex1.py": HALF }], [5, 5, 0]],
    ["wins under a wrong name", [FIRST, { "e2.py": RIGHT }], [10, 10, 0]],
    [
      "takes and replaces misnamed files",
      [{ "e1.py": RIGHT, "e2.py": HALF }, { "ej2.py": RIGHT }],
      [10, 10, 0],
    ],
    ["loses nothing to its starters", [FIRST, { "ex1.py": STARTER, "ex3.py": HALF }], [10, 5, 5]],
    [
      "takes from the newest that has the file",
      [FIRST, { "ex2.py": RIGHT }, { "ex3.py": HALF }],
      [10, 10, 5],
    ],
    ["is left to review if it may hold the rest", [FIRST, { "all.py": RIGHT }], [null, null, null]],
    [
      "keeps the doubt of the earlier one",
      [{ "all.py": HALF }, { "ex3.py": RIGHT }],
      [null, null, 10],
    ],
    [
      "keeps the doubt of an archive",
      [handIn({}, { unopened: [{ kind: "onlineText" }] }), FIRST],
      [10, 5, null],
    ],
  ])("%s", async (_, handIns, scores) => {
    expect(scoresOf(await markSheet(LAB, ...handIns))).toEqual(scores);
  });

  it("keeps an earlier main.py that is another exercise", () => {
    const lab = { fileNames: [], wanted: [wanted("area.py", /area/), wanted("sum.py", /sum/)] };
    const { sources } = withEarlierWork(
      lab,
      handIn({ "b/main.py": "sum" }),
      handIn({ "a/main.py": "area" }),
    );
    expect(pathsOf({ sources })).toEqual(["b/main.py", "a/main.py"]);
  });

  it("brings the modules that an earlier file needs, unless it has its own", async () => {
    const first = { "ex1.py": `import tools, data\n${RIGHT}`, "tools.py": "old", "data.py": "old" };
    const { sources } = await markSheet(LAB, first, {
      "ex2.py": `import data\n${RIGHT}`,
      "data.py": "new",
    });
    expect(sources.slice(1).map(({ path, text }) => `${path} ${text.slice(0, 3)}`)).toEqual([
      "data.py new",
      "ex1.py imp",
      "tools.py old",
    ]);
  });
});
