// The Python labs take their answers from their solutions, so those are held to our libraries'.
import { cpSync, writeFileSync } from "node:fs";
import { Punt2D, Quadrat, QuadratDibuix, selecQuadrats } from "@tapete/geometry";
import { Memory } from "@tapete/memory";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../config/toolchains.js";
import { folder, ROOT, shell } from "../../config/test/tapete.js";

const samples = (arbitrary) => fc.sample(arbitrary, { seed: 1, numRuns: 100 });
const whole = (min, max) => fc.integer({ min, max });
const boolean = (value) => (value ? "True" : "False");

function doctest(lab, lines) {
  cpSync(`${ROOT}labs/${lab}/solution`, `${folder}/${lab}`, { recursive: true });
  if (lab === "geometry")
    cpSync(`${ROOT}labs/${lab}/given`, `${folder}/${lab}`, { recursive: true });
  writeFileSync(`${folder}/${lab}/ours.txt`, `${lines.flat(Infinity).join("\n")}\n`);
  return shell(`cd ${lab} && python3 -X utf8 -m doctest -f ours.txt`);
}

describe.skipIf(!HAS_PYTHON)("the Python solution", () => {
  it("of memory does what our Memory does", () => {
    const card = fc.constantFrom("A", "B", "*");
    const position = fc.tuple(whole(0, 1), whole(0, 2));
    const turn = fc.tuple(
      fc.array(card, { minLength: 3, maxLength: 3 }),
      whole(0, 1),
      position,
      card,
      position,
    );
    const m = new Memory(2, 3);
    const lines = samples(turn).map(([cards, row, p, c, q]) => {
      m.omplir(cards.join(""), row);
      m.set(p, c);
      const canTurn = String(p) !== String(q) && m.get(p) !== "*" && m.get(q) !== "*";
      if (canTurn) m.capgira(p, q);
      return [
        `>>> m.omplir('${cards.join("")}', ${row}); m[${p}] = '${c}'${canTurn ? `; m.capgira((${p}), (${q}))` : ""}`,
        ">>> print(len(m), *(''.join(m[f, c] for c in range(3)) for f in range(2)))",
        `${m.size} ${String(m).replace("\n", " ")}`,
      ];
    });
    const start = ">>> from memory import Memory\n>>> m = Memory(2, 3)";
    expect(doctest("memory", [start, lines])).toMatchObject({ status: 0, stdout: "" });
  });

  it("of geometry does what our squares do", () => {
    const point = fc.tuple(whole(-4, 4), whole(-4, 4)).map(([x, y]) => new Punt2D(x, y));
    const square = fc.tuple(point, whole(1, 8)).map(([vertex, mida]) => new Quadrat(vertex, mida));
    const level = fc.constantFrom(-1, 0, 128, 255, 256);
    const cases = fc.tuple(
      fc.array(square, { minLength: 1 }),
      whole(0, 25),
      point,
      fc.tuple(level, level, level),
    );
    const lines = samples(cases).map(([squares, area, p, color]) => [
      `>>> lq = [${squares}]`,
      `>>> print(lq[0].copy(), lq[0].té_dins(${p}), *selec_quadrats(iter(lq), ${area}, ${p}))`,
      [squares[0], boolean(squares[0].teDins(p)), ...selecQuadrats(squares, area, p)].join(" "),
      `>>> QuadratDibuix(${p}, 1, (${color}), True).color_vàlid()`,
      boolean(new QuadratDibuix(p, 1, color, true).colorValid()),
    ]);
    const start = ["punt2D", "quadrat", "quadratdibuix", "selec_quadrats"].map(
      (name) => `>>> from ${name} import *`,
    );
    expect(doctest("geometry", [start, lines])).toMatchObject({ status: 0, stdout: "" });
  });
});
