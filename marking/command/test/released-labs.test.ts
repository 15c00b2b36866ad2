// A check's id is a column of somebody's spreadsheet, and a weights file is on the scale of these.
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../../../config/toolchains.js";
import { folder, tapete } from "../../../config/test/tapete.js";

const RELEASED = JSON.parse(readFileSync(new URL("released/labs.json", import.meta.url), "utf8"));
const CAN_RUN = { solitaire: HAS_PASCAL, memory: HAS_PYTHON, geometry: HAS_PYTHON, adt: true };

describe.for(Object.entries(RELEASED))("the released %s lab", ([lab, { files, weights }]) => {
  it("keeps the names of its starter's files", () => {
    tapete(`lab starter ${lab} ${lab}`);
    expect(readdirSync(`${folder}/${lab}`)).toEqual(expect.arrayContaining(files));
  });

  it.runIf(CAN_RUN[lab])("keeps the id and the weight of each check", () => {
    mkdirSync(`${folder}/nothing`, { recursive: true });
    const { checks } = JSON.parse(tapete(`lab check ${lab} nothing --json`).stdout);
    const now = Object.fromEntries(checks.map(({ id, weight }) => [id, weight]));
    // A part's weight is its share of the score, so solit's checks make room for solit.shows.
    const [game, others] = [true, false].map((wanted) =>
      Object.entries(weights).filter(([id]) => id.startsWith("solit.") === wanted),
    );
    expect(now).toMatchObject(Object.fromEntries(others));
    for (const [id, weight] of game) expect(Math.abs(now[id] - 0.8 * weight)).toBeLessThan(0.5);
  });
});
