import { describe, expect, it } from "vitest";
import { InputError } from "../errors.js";
import { graded } from "./grades.js";
import { parseWorksheet } from "./worksheet.js";

const row = (name, id, score, status = "marked") => ({
  name,
  id,
  score,
  status,
  results: [
    { id: "a.x", status: "passed" },
    { id: "a.y", status: "failed" },
  ],
});
const ROWS = [row("Anna dOrs", "1", 8.33), row("Bo Li", "2", 5, "review"), row("Grup A", "3", 10)];
const filled = (text) => graded(parseWorksheet(text), ROWS).csv.slice(1).trimEnd().split("\r\n");

describe("a grading worksheet", () => {
  it("gains a grade and a comment for whoever is marked, and nothing else", () => {
    const result = graded(
      parseWorksheet(
        'Identifier,"Full name",Status,Grade,"Maximum Grade","Feedback comments"\n' +
          '"Participant 1","Anna d\'Ors","-, ""late""",,100.00,\n' +
          '"Participant 2","Bo Li",=1,,100.00,"a\nb"\n' +
          '"Participant 3","Cai Wu",-,7.00,100.00,\n',
      ),
      ROWS,
    );
    expect(result).toEqual({
      csv:
        "\uFEFFIdentifier,Full name,Status,Grade,Maximum Grade,Feedback comments\r\n" +
        'Participant 1,Anna d\'Ors,"-, ""late""",83.30,100.00,1 of 2 checks passed. Failed: a.y\r\n' +
        'Participant 2,Bo Li,=1,,100.00,"a\nb"\r\n' +
        "Participant 3,Cai Wu,-,7.00,100.00,\r\n",
      // The group's number is Cai's too, but not its name.
      onlyInWorksheet: ["Cai Wu"],
      onlyInClass: ["Grup A"],
      regraded: [],
    });
  });

  it("does not grade a participant for a group with the same number, and says whose grade it replaces", () => {
    const text =
      "Identifier,Group,Grade,Maximum grade\nParticipant 1,Grup A,2.00,10.00\nParticipant 3,Grup B,,10.00";
    expect(graded(parseWorksheet(text), ROWS)).toMatchObject({
      onlyInWorksheet: ["Participant 3"],
      regraded: ["Participant 1"],
    });
  });

  // prettier-ignore
  it.each([
    ['Identificador,Calificación,Calificación máxima,Comentarios de retroalimentación\nParticipante1,,"2,50",', 'Participante1,"2,08","2,50",1 de 2 comprobaciones superadas. Fallan: a.y'],
    ["Identificador,Calificación,Calificación máxima\nParticipante 1,,10.00", "Participante 1,8.33,10.00"],
    ["sep=;\r\nNotes;;;\r\nIdentificador;Qualificació;Qualificació màxima;Comentaris de retroacció.\r\n;;;\r\nParticipant 1;;10;", 'Participant 1,"8,33",10,1 de 2 comprovacions superades. Fallen: a.y'],
    ["Identifier\tgrade\tMAXIMUM GRADE\nParticipant 1\t\t20", "Participant 1,16.66,20"],
  ])("is read from %j", (text, line) => {
    expect(filled(text).slice(1)).toEqual([line]);
  });

  it.each([
    ["Identifier,Grade,Scale\nParticipant 1,,A", "Grade and Maximum grade"],
    ["Identificador;Calificaci\uFFFDn", "Save it as CSV UTF-8"],
    ["Identifier,Grade,Maximum grade\nParticipant 1,,10,00", "row 2 has more cells"],
    ["Identifier,Grade,Maximum grade\nParticipant 1,,", "maximum grade"],
    ["Identifier;Grade;Maximum grade\nParticipant 1;;1.000", "not plainly a number"],
    ["Identifier,Grade,Maximum grade\nTotal,,10", 'starts with "Total"'],
    ["Identifier,Grade,Grade,Maximum grade\nParticipant 1,,,10", "Grade twice"],
    ['Identifier,Grade,Maximum grade\nParticipant 1,",10', "quote"],
    ["Identifier,Grade,Maximum grade\n", "no participants"],
  ])("is refused as %j", (text, message) => {
    expect(() => parseWorksheet(text)).toThrow(InputError);
    expect(() => parseWorksheet(text)).toThrow(message);
  });
});
