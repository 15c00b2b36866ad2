import { describe, expect, it } from "vitest";
import { fileOf, GOOD, markQuiz, moodle, QUIZ } from "./quiz.js";

describe("a mark in another language", () => {
  it("reaches the page and the comment, whatever the worksheet's language", async () => {
    const { page, table } = await markQuiz(moodle("Ana_1", GOOD), {
      lab: { ...QUIZ, lang: "ca" },
      adjust: fileOf("id,add\n1,-1"),
      worksheet: fileOf("Identifier,Grade,Maximum grade,Feedback comments\nParticipant 1,,20,"),
    });
    expect(page(0)).toMatch(
      /<html lang="ca">.*6,50 sobre 10.*13,00 sobre 20.*quiz: 7,50 sobre 10,00/s,
    );
    expect(table("worksheet.csv")[0]).toMatchObject({
      Grade: "13.00",
      "Feedback comments":
        "Per exercici: «quiz: 7,50 sobre 10,00 (Falla: The second)» Ajustos: «El professorat ha restat 1,00 punts.»",
    });
    expect(table("marks.csv")[0]).toMatchObject({ score: "6.50", status: "marked" });
  });
});
