import { InputError, shortened } from "@tapete/judge/model";
import { describe, expect, it } from "vitest";
import { parseWorksheet } from "../src/platforms/worksheet.js";
import { fileOf, GOOD, markQuiz, moodle, POOR, QUIZ, TEN } from "./quiz.js";

const HEADER =
  "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments";
const sheet = (...lines) => fileOf(lines.join("\n"));
const OURS = "By exercise: «quiz: 7.50 of 10.00 (Failed: The second)»";
const ANNA = moodle("Anna dOrs_1", GOOD);
const uploaded = ({ read }) => read("worksheet.csv").slice(1).trimEnd().split("\r\n").slice(1);
const folders = async ({ zipped }) => (await zipped()).map(({ path }) => path[0]);

describe("the worksheet to upload", () => {
  it("holds only the rows that get a grade, stamped with the time of marking", async () => {
    const start = Date.now() - 1000;
    const run = await markQuiz(
      {
        ...ANNA,
        ...moodle("Bo Li_2", "Rar!", "work.rar"),
        ...moodle("Grup A_3", TEN),
        ...moodle("Dan Roy_4", TEN),
      },
      {
        worksheet: sheet(
          HEADER,
          `Participant 1,Anna d'Ors,"Draft, ""late""",,100.00,Yes,-,`,
          "Participant 2,Bo Li,Submitted,,100.00,Yes,-,Typed in Moodle",
          "Participant 3,Cai Wu,No submission,7.00,100.00,Yes,-,",
          "Participant 4,Dan Roy,Submitted,,100.00,No,-,",
        ),
      },
    );
    const stamp = run.table("worksheet.csv")[0]["Last modified (grade)"];
    expect(stamp).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/);
    expect(Date.parse(stamp)).toBeGreaterThanOrEqual(start);
    expect(run.read("worksheet.csv")).toBe(
      `\uFEFF${HEADER}\r\nParticipant 1,Anna d'Ors,"Draft, ""late""",75.00,100.00,Yes,${stamp},${OURS}\r\n`,
    );
    // The number in the third folder is Cai's, but the name is not.
    expect(run.summary).toMatch(/no hand-in: Cai Wu\n.*not in the worksheet.*: Grup A\n/);
    expect(run.summary).toMatch(/locked the grade: Dan Roy\n/);
    expect(run.read("index.html")).toContain("Moodle: Draft, &quot;late&quot;");
    expect(run.page(0)).toMatch(/<h1>Anna d'Ors<.*7\.50 of 10.*75\.00 of 100/s);
  });

  it.each([
    ["", ""],
    ["See me.", "See me. "],
    ["2 of 2 checks passed.", ""],
    ["See me. 0 de 2 comprovacions superades. Fallen: quiz.a, quiz.b", "See me. "],
    ["0 of 2 checks passed. Failed: quiz.a Adjusted: «Late. 1 of 2»\n\nSee me.", "See me. "],
    ["Per exercici: «quiz: 0,00 sobre 10,00 (Falla: a &lt; b)» See me.", "See me. "],
    ["Look up «cua» first.", "Look up «cua» first. "],
    ["Use i<n, not i<=n. See me.", "Use i&lt;n, not i&lt;=n. See me. "],
    ["Use i&lt;n &amp;&amp; p = &sum;", "Use i&lt;n &amp;&amp; p = &amp;sum; "],
    ['Print \\""hi\\"" and \\n', 'Print &#92;"hi&#92;" and \\n '],
  ])("keeps the lecturer's part of the comment %j, before ours", async (comment, kept) => {
    const worksheet = sheet(HEADER, `Participant 1,Anna d'Ors,,,10.00,Yes,-,"${comment}"`);
    const { table, summary, read } = await markQuiz(ANNA, { worksheet });
    const [row] = table("worksheet.csv");
    expect(row["Feedback comments"]).toBe(`${kept}${OURS}`);
    expect(/again as plain text.*: Anna d'Ors/.test(summary)).toBe(kept !== "");

    const again = await markQuiz(ANNA, { worksheet: fileOf(read("worksheet.csv")) });
    expect(again.table("worksheet.csv")[0]["Feedback comments"]).toBe(row["Feedback comments"]);
  });

  it.each([
    ["my quiz", 2],
    ["ex. 1, (a) & b", 2],
    ["a part with a long name", 30],
  ])(
    "replaces an earlier release's list of failures for %j, and then its own",
    async (part, length) => {
      const checks = Array.from({ length }, (_, at) => ({
        id: `${part}.${at}`,
        title: "A",
        weight: 1,
      }));
      const commentAfter = async (comment) => {
        const worksheet = sheet(HEADER, `Participant 1,Anna d'Ors,,,10.00,Yes,-,"${comment}"`);
        const { table } = await markQuiz(ANNA, { worksheet, lab: { ...QUIZ, checks } });
        return table("worksheet.csv")[0]["Feedback comments"];
      };
      const ours = await commentAfter("");
      const tally = `0 of ${length} checks passed. Failed: ${checks.map(({ id }) => id).join(", ")}`;
      expect(await commentAfter(`${shortened(tally, 250)} See me.`)).toBe(`See me. ${ours}`);
      expect(await commentAfter(`${ours.replaceAll("&amp;", "&")}   See me.`)).toBe(
        `See me. ${ours}`,
      );
    },
  );

  it("has no student's text, and no backslash before a quote", async () => {
    const worksheet = sheet(
      "Identifier,Status,Grade,Maximum grade,Online text",
      String.raw`Participant 1,"Late, \",,10,"print(""say \""hi\"", ok"")"`,
    );
    expect(uploaded(await markQuiz(ANNA, { worksheet }))).toEqual([
      'Participant 1,"Late, &#92;",7.50,10,',
    ]);
  });

  it.each([
    ["7.500", "10.000", false],
    ["7.000", "10.000", true],
    ["8", "10", false],
    ["7", "10", true],
    ["8", "10.00", true],
    ["8.3", "11.0", false],
    ["8.2", "11", true],
  ])("takes a grade of %s of %s for one that is replaced: %s", async (grade, maximum, isListed) => {
    const worksheet = sheet(HEADER, `Participant 1,Anna d'Ors,,${grade},${maximum},Yes,-,`);
    const { summary } = await markQuiz(ANNA, { worksheet });
    expect(summary.includes("now replaced: Anna d'Ors")).toBe(isListed);
  });

  it("lists every grade of 0 to be entered by hand, and none as replaced", async () => {
    const numbers = Array.from({ length: 12 }, (_, at) => at + 1);
    const worksheet = sheet(
      HEADER,
      ...numbers.map((n) => `Participant ${n},S${n},,4.00,10.00,Yes,-,`),
    );
    const works = numbers.map((n) => moodle(`S${n}_${n}`, n === 1 ? GOOD : "nothing"));
    const { summary } = await markQuiz(Object.assign({}, ...works), { worksheet });
    expect(summary).toContain("now replaced: S1\n");
    expect(/Enter a grade of 0 by hand.*: (.*)/.exec(summary)[1]).toBe(
      numbers
        .slice(1)
        .map((n) => `S${n}`)
        .join("; "),
    );
  });

  // prettier-ignore
  it.each([
    ['Identificador,Calificación,Calificación máxima\nParticipante1,,"2,50"', 'Participante1,"1,88","2,50"'],
    ["Identificador,Calificación,Calificación máxima\nParticipante 1,,10.00", "Participante 1,7.50,10.00"],
    ['Identificador,Qualificació,Qualificació màxima\nParticipant1,,"10,000"', 'Participant1,"7,50","10,000"'],
    ["sep=;\r\nNotes;;\r\nIdentificador;Qualificació;Qualificació màxima\r\n;;\r\nParticipant 1;;10", 'Participant 1,"7,50",10'],
    ["Grade, Maximum grade, Identifier\n,10, Participant 1", "7.50,10,Participant 1"],
    ["Identifier\tgrade\tMAXIMUM GRADE\nParticipant 1\t\t20", "Participant 1,15.00,20"],
    ["Identifier,Grade,Maximum grade\r\nParticipant 2,,10.000\nParticipant 1,,10.000\rParticipant 3,,10.000", "Participant 1,7.50,10.000"],
  ])("is made from %j", async (text, line) => {
    expect(uploaded(await markQuiz(ANNA, { worksheet: fileOf(text) }))).toEqual([line]);
  });

  it.each(["retroacció.", "retroalimentació"])("has its Comentaris de %s", async (word) => {
    const worksheet = sheet(
      `Identificador,Qualificació,Qualificació màxima,Comentaris de ${word}`,
      "Participant1,,10,",
    );
    expect(uploaded(await markQuiz(ANNA, { worksheet }))).toEqual([
      'Participant1,7.50,10,"Per exercici: «quiz: 7,50 sobre 10,00 (Falla: The second)»"',
    ]);
  });

  it.each([
    ["Identifier,Grade,Scale\nParticipant 1,,A", "Grade and Maximum grade"],
    ["Identificador;Calificaci\uFFFDn", "Save it as CSV UTF-8"],
    ["Identifier,Grade,Maximum grade\nParticipant 1,,10,00", "row 2 has more cells"],
    ["Identifier,Grade,Maximum grade,Feedback comments\nParticipant 1,7,5,10,", "has more cells"],
    ['"Identifier,Grade,""Maximum grade"""\n"Participant 1,,""10,00"""', "all in one column"],
    ['"Identifier,Grade,""Maximum grade""";\nParticipant 1,,10;', "all in one column"],
    ["Identifier,Grade,Maximum grade\nParticipant 1,,", "maximum grade"],
    ["Identifier;Grade;Maximum grade\nParticipant 1;;1.000", "not plainly a number"],
    ['Identifier,Grade,Maximum grade\nParticipant 1,,"1,000"', "not plainly a number"],
    ["Identifier,Grade,Maximum grade\nTotal,,10", '"Total" for its identifier'],
    ["Identifier,Grade,Grade,Maximum grade\nParticipant 1,,,10", "Grade twice"],
    ['Identifier,Grade,Maximum grade\nParticipant 1,",10', "quote"],
    ["Identifier,Grade,Maximum grade\n", "no participants"],
  ])("is refused as %j", (text, message) => {
    expect(() => parseWorksheet(text)).toThrow(InputError);
    expect(() => parseWorksheet(text)).toThrow(message);
  });
});

describe("a Moodle class", () => {
  it("that is anonymous is shown by number, and matches a manager's worksheet", async () => {
    const run = await markQuiz(
      { ...moodle("Participant_7", TEN), ...moodle("Participant_12", "Rar!", "a.rar") },
      {
        worksheet: sheet(
          HEADER,
          "Participant 7,Participant 7 (Anna d'Ors),,,10.00,Yes,-,",
          "Participant 8,Participant 8 (Bo Li),,,10.00,Yes,-,",
        ),
      },
    );
    expect(run.table("worksheet.csv").map(({ Grade }) => Grade)).toEqual(["10.00"]);
    expect(run.summary).toMatch(/To review: Participant 12\n.*no hand-in: Participant 8\n/);
    expect(run.page(0) + run.read("index.html")).not.toMatch(/Anna|Bo Li/);
    expect((await folders(run))[0]).toBe("Participant_7_assignsubmission_file");
  });

  it("of groups gives each member the group's grade, by the Group column alone", async () => {
    const groups = ["L'equip_2", "L'equip_2", "Grup 1.2", "Default group", "Grup 12", "A&B", "AB"];
    const run = await markQuiz(
      {
        ...moodle("Lequip 2_3", GOOD),
        ...moodle("Default group", POOR),
        ...moodle("Grup 12_9", TEN),
        ...moodle("AB_10", TEN),
      },
      {
        worksheet: sheet(
          "Identifier,Group,Grade,Maximum grade",
          ...groups.map((group, at) => `Participant ${at + 1},${group},,10.00`),
        ),
      },
    );
    expect(uploaded(run)).toEqual([
      "Participant 1,L'equip_2,7.50,10.00",
      "Participant 2,L'equip_2,7.50,10.00",
      "Participant 4,Default group,2.50,10.00",
      "Participant 5,Grup 12,10.00,10.00",
    ]);
    // Moodle hands a group's folder to all its members.
    expect(await folders(run)).toContain("Lequip 2_3_assignsubmission_file");
    expect(run.summary).toContain("feedback.zip cannot reach them: Participant 4\n");
  });

  it.each([
    ["Anna & Berta", "Anna amp; Berta"],
    ["Anna & Berta", "Anna  Berta"],
    ["Anna &amp; Berta", "Anna amp; Berta"],
    ["A -> B", "A -gt; B"],
  ])("finds the group %j in the folder %j", async (group, folder) => {
    const worksheet = sheet("Identifier,Group,Grade,Maximum grade", `Participant 7,${group},,10`);
    const adjust = fileOf(`student,add\n${group},1`);
    const run = await markQuiz(moodle(`${folder}_1`, GOOD), { worksheet, adjust });
    expect(uploaded(run)).toEqual([`Participant 7,${group},8.50,10`]);
  });

  it("is not left to review for an online text that is empty", async () => {
    const text = (owner, body) => ({
      [`${owner}_assignsubmission_onlinetext/onlinetext.html`]: `<html><body>${body}</body></html>`,
      ...moodle(owner, "%PDF", "report.pdf"),
    });
    const { brief } = await markQuiz({
      ...text("Ana_1", ""),
      ...text("Bo_2", "<p><br></p>"),
      ...text("Cai_3", "<pre>quiz.a</pre>"),
    });
    expect(brief).toEqual(["Ana|1|0.00", "Bo|2|0.00", "Cai|3|"]);
  });
});
