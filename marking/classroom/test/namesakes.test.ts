import { describe, expect, it } from "vitest";
import { fileOf, GOOD, markQuiz, moodle, POOR, TEN } from "./quiz.js";

const [GARCIA, LOPEZ] = ["Ana García López", "Ana López García"];
const FIRST = moodle(`${GARCIA}_1`, TEN);

/** A worksheet whose participants are numbered from 1. */
function sheet(names, column = "Full name") {
  const rows = names.map((name, at) => `Participant ${at + 1},${name},,10`);
  return fileOf([`Identifier,${column},Grade,Maximum grade`, ...rows].join("\n"));
}

async function grades(classes, options) {
  const rows = (await markQuiz(classes, options)).table("worksheet.csv");
  return rows.map(({ Identifier, Grade }) => `${Identifier.at(-1)}: ${Grade}`);
}

describe("late work", () => {
  it.each([
    [FIRST, { [`${LOPEZ}/quiz.py`]: POOR }],
    [FIRST, { [`${LOPEZ.normalize("NFD")}/quiz.py`]: POOR }],
    [FIRST, moodle(`${LOPEZ}_2`, POOR)],
    [{ [`${GARCIA}/quiz.py`]: TEN }, { [`${LOPEZ}/quiz.py`]: POOR }],
    [{ [`${GARCIA}/quiz.py`]: TEN }, moodle(`${LOPEZ}_2`, POOR)],
  ])("after %j goes to whoever has the exact name in %j", async (first, late) => {
    const worksheet = sheet([GARCIA, LOPEZ]);
    expect(await grades([first, late], { worksheet })).toEqual(["1: 10.00", "2: 2.50"]);
  });

  it("goes to the group that has the exact name", async () => {
    const classes = [moodle("Grup 12_7", TEN), { "Grup 1.2/quiz.py": POOR }];
    const worksheet = sheet(["Grup 12", "Grup 1.2"], "Group");
    expect(await grades(classes, { worksheet })).toEqual(["1: 10.00", "2: 2.50"]);
  });

  it("takes the place of the same student's work that came by mail", async () => {
    const classes = [FIRST, { "bo_li/quiz.py": POOR }, moodle("Bo Li_2", GOOD)];
    const worksheet = sheet([GARCIA, "Bo Li"]);
    expect(await grades(classes, { worksheet })).toEqual(["1: 10.00", "2: 7.50"]);
  });

  it.each([
    [["ana lopez garcia"], [GARCIA, LOPEZ], `could be ${GARCIA} (1) or ${LOPEZ} (2)`],
    [[GARCIA], [GARCIA, GARCIA], `could be ${GARCIA} (1) or ${GARCIA} (2)`],
    [["Bo Li"], [GARCIA, "Bo Li", "Bo Li"], "could be Bo Li (2) or Bo Li (3)"],
    [["Bo Li", "bo_li"], [GARCIA, "Bo Li"], "two hand-ins fit Bo Li"],
  ])("in %j is refused in a class of %j", async (folders, names, message) => {
    const late = Object.fromEntries(folders.map((name) => [`${name}/quiz.py`, POOR]));
    await expect(markQuiz([FIRST, late], { worksheet: sheet(names) })).rejects.toThrow(message);
  });
});

describe("an adjustment", () => {
  const options = (row, names) => ({
    adjust: fileOf(`student,id,score\n${row},5`),
    worksheet: sheet(names),
  });

  it.each([
    [`${GARCIA},`, LOPEZ],
    ["ana lopez garcia,1", LOPEZ],
    [`${GARCIA},1`, GARCIA],
  ])("for %j is given beside an absent %s", async (row, absent) => {
    expect(await grades(FIRST, options(row, [GARCIA, absent]))).toEqual(["1: 5.00"]);
  });

  it.each([
    [`${LOPEZ},`, LOPEZ, /names nobody who handed in, by "Ana López García"$/],
    [`${LOPEZ},1`, LOPEZ, "names nobody"],
    ["ana garcia lopez,", LOPEZ, "names two students"],
    [`${GARCIA},`, GARCIA, "names two students"],
  ])("for %j is refused beside an absent %s", async (row, absent, message) => {
    await expect(markQuiz(FIRST, options(row, [GARCIA, absent]))).rejects.toThrow(message);
  });

  it("reaches a student with no id, by the name in marks.csv", async () => {
    const run = await markQuiz({ "Bo Li/quiz.py": TEN }, options("Bo Li,", ["Bo Li", "Bo Li"]));
    expect(run.brief).toEqual(["Bo Li||5.00"]);
  });

  it("for a member of a group is sent to the group's row", async () => {
    const worksheet = fileOf(
      "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,Bo Li,A,,10",
    );
    const adjust = fileOf("student,score\nBo Li,5");
    await expect(markQuiz(moodle("A_1", TEN), { worksheet, adjust })).rejects.toThrow(
      "their group's row is A",
    );
  });
});
