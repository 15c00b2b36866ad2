// A student's way through each built-in lab.
import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../../../config/toolchains.js";
import { folder, saved, tapete } from "../../../config/test/tapete.js";
import { solution } from "../../runner/test/solution.js";

const RELEASED = JSON.parse(readFileSync(new URL("released/labs.json", import.meta.url), "utf8"));
const CAN_RUN = { solitaire: HAS_PASCAL, memory: HAS_PYTHON, geometry: HAS_PYTHON, adt: true };

describe.for(Object.entries(RELEASED))("the %s lab", ([lab, { files, weights }]) => {
  const itCanRun = it.runIf(CAN_RUN[lab]);
  let starter, blank;
  beforeAll(() => {
    starter = tapete(`lab starter ${lab} ${lab}`);
    blank = tapete(`lab check ${lab} --json`, { cwd: `${folder}/${lab}` });
  });

  it("keeps the released names of its starter's files", () => {
    expect(readdirSync(`${folder}/${lab}`)).toEqual(expect.arrayContaining(files));
  });

  // A check's id is a column of somebody's spreadsheet, and a weights file is on the scale of these.
  itCanRun("keeps the released id and weight of each check", () => {
    const { checks } = JSON.parse(blank.stdout);
    const now = Object.fromEntries(checks.map(({ id, weight }) => [id, weight]));
    // A part's weight is its share of the score, so solit's checks make room for solit.shows.
    const [game, others] = [true, false].map((wanted) =>
      Object.entries(weights).filter(([id]) => id.startsWith("solit.") === wanted),
    );
    expect(now).toMatchObject(Object.fromEntries(others));
    for (const [id, weight] of game) expect(Math.abs(now[id] - 0.8 * weight)).toBeLessThan(0.5);
  });

  itCanRun(
    "goes from a starter that scores 0 to work that scores 10, leaving nothing beside it",
    () => {
      expect([starter.status, blank.status, JSON.parse(blank.stdout).score]).toEqual([0, 1, 0]);

      for (const [file, text] of Object.entries(solution(lab))) saved(`${lab}/${file}`, text);
      const before = readdirSync(`${folder}/${lab}`);
      expect(tapete(`lab check ${lab} ${lab}`)).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/Score: 10.00.*with (Python|Free Pascal|Node.js) \d+\.\d+/s),
      });
      expect(readdirSync(`${folder}/${lab}`)).toEqual(before);
    },
  );
});
