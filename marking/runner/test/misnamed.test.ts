// The rules for finding files are tested in the judge. These show that each language runs what is found.
import { handInOf, Source } from "@tapete/judge/model";
import { describe, expect, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../../../config/toolchains.js";
import { withEarlierWork } from "../../judge/src/lab/gather.js";
import { FULL_MARKS, marked, opened, solution, starter } from "./work.js";

const renamed = (files, from, to) => ({ ...files, [from]: undefined, [to]: files[from] });
const TO_REVIEW = { score: null, text: expect.stringContaining("may hold the work") };

describe.runIf(HAS_PYTHON)("Python under a wrong name", () => {
  const memoryAs = (name) => renamed(solution("memory"), "memory.py", name);

  it.each(["Memory (1).TXT", "memory.pyw"])("is marked as %s", async (name) => {
    const mark = await marked("memory", memoryAs(name));
    expect(mark).toMatchObject({ ...FULL_MARKS, sources: [{ path: name }] });
    expect(mark.notes.map(({ kind }) => kind)).not.toContain("nothingHandedIn");
  });

  it("is found beside the starter, which alone scores 0", async () => {
    const handout = await starter("memory");
    expect(await marked("memory", { ...memoryAs("memory.txt"), ...handout })).toMatchObject(
      FULL_MARKS,
    );
    const examples = { "memory.txt": ">>> m = Memory(2, 2)" };
    expect(await marked("memory", { ...handout, ...examples })).toMatchObject({
      score: 0,
      review: [],
    });
  });
});

it.runIf(HAS_PASCAL)("marks UPiCov.txt", async () => {
  const files = renamed(solution("solitaire"), "UPiCov.pas", "UPiCov.txt");
  expect(await marked("solitaire", files)).toMatchObject(FULL_MARKS);
});

it("leaves a queue in lab.txt to review, since it could be in either language", async () => {
  const work = Object.values(solution("adt")).join("\n");
  expect(await marked("adt", { "lab.txt": work })).toMatchObject(TO_REVIEW);
});

it("takes a later queue under any name, and the earlier work for a later report", async () => {
  const lab = await opened("adt");
  const [first, second] = ["lab.ts", "ring.ts"].map((name) =>
    handInOf([new Source(name, `export const createQueue = 1; // ${name}`)]),
  );
  const pathsAfter = (later) => withEarlierWork(lab, later, first).sources.map(({ path }) => path);
  expect([pathsAfter(second), pathsAfter(handInOf([]))]).toEqual([["ring.ts"], ["lab.ts"]]);
});
