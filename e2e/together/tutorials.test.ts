import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../../config/toolchains.js";
import { edited, solution } from "../../marking/runner/test/solution.js";
import { folder, ROOT, saved, shell, tapete } from "../../config/test/tapete.js";
import { blocks, onAnyMachine } from "./docs.js";

symlinkSync(`${ROOT}examples`, `${folder}/examples`);

describe("the marker's tutorials", () => {
  it.runIf(HAS_PYTHON)("take a student from a real bug to its fix", () => {
    const page = "docs/doing-a-lab.md";
    const { "memory.py": faulty } = edited(
      solution("memory"),
      "memory.py",
      / +def omplir.*?\]\n/s,
      blocks(page, "python")[0],
    );
    const check = (source) => tapete(`lab check memory ${saved("memory.py", source)}`).stdout;
    expect(blocks(page, "text")).toContain(onAnyMachine(check(faulty)));
    expect(check(faulty.replace("s[j + 1]", "s[j]"))).toContain("10.00");
  });

  it.runIf(HAS_PYTHON)("take a lecturer from a solution and its doctest to a marked class", () => {
    const page = "docs/writing-a-lab.md";
    const own = (path) => readFileSync(`${ROOT}examples/averages/${path}`, "utf8");
    expect(["pycon", "python", "yaml"].map((language) => blocks(page, language)[0])).toEqual(
      ["tests/averages.txt", "hidden/averages.py", "lab.yaml"].map(own),
    );
    mkdirSync(`${folder}/lecturer`);
    symlinkSync(`${ROOT}examples`, `${folder}/lecturer/examples`);
    const runs = blocks(page, "sh").map((command) => shell(`cd lecturer && ${command}`));
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0]);
    const [sheet, , listing, diagnosis] = blocks(page, "text");
    for (const path of sheet.match(/(?<=^ {2})\S+/gm))
      expect(runs[0].stdout).toContain(`sheet1/${path}`);
    expect([runs[2].stdout, runs[4].stdout]).toEqual([
      listing,
      expect.stringContaining("3 marked, with a mean of 6.67"),
    ]);
    expect(
      tapete("lab check examples/averages examples/averages-class/student-2").stdout,
    ).toContain(diagnosis);
    expect(shell("cd lecturer/averages-handout && tapete lab check .").stdout).toContain(
      "Score: 0.00",
    );
  });

  it.runIf(HAS_PYTHON).each(["sheet", "docstrings", "program", "unit-tests"])(
    "have a lab that is fit in examples/%s",
    (name) => {
      expect(tapete(`lab verify examples/${name}`)).toMatchObject({ status: 0, stderr: "" });
    },
  );

  it.runIf(HAS_PASCAL)("give Pascal lines that deal and print as a seed does", () => {
    const [shuffle, print] = blocks("docs/doing-a-lab.md", "pascal");
    mkdirSync(`${folder}/pascal`);
    saved(
      "pascal/recipe.pas",
      `Type Carta = Record PaloCarta: 1..4; NumCarta: 1..12 End;
      Var bar: Array[1..400] of Carta; c: Carta; cima: Array[1..4] of Integer;
        i, j, fin, examinadas, apiladas: Integer; accion: String;
      Begin
        For i := 1 To 48 Do Begin bar[i].PaloCarta := (i - 1) Div 12 + 1; bar[i].NumCarta := (i - 1) Mod 12 + 1 End;
        ${shuffle}
        fin := 48;
        While apiladas < 48 Do
        Begin
          Inc(examinadas); c := bar[examinadas];
          If c.NumCarta = cima[c.PaloCarta] + 1
          Then Begin Inc(cima[c.PaloCarta]); Inc(apiladas); accion := 'stacked' End
          Else Begin Inc(fin); bar[fin] := c; accion := 'requeued' End;
          ${print}
        End
      End.`,
    );
    const { stdout } = shell("cd pascal && fpc recipe.pas >&2 && ./recipe");
    expect(stdout).toMatch(/^9c requeued/);
    expect(stdout).toBe(tapete("solitaire run --seed 1").stdout);
  });
});
