import { Punt2D, QuadratDibuix, type Color } from "@tapete/geometry";
import { does, gives, type Example, type PythonPart } from "./examples.js";
import { IMPORTS, inside, LOOSELY, tuple } from "./squares.js";

const drawn = (color: Color, ple = "True"): Example[] =>
  does(`q = QuadratDibuix(Punt2D(3, 4), 5, ${tuple(color)}, ${ple})`);

function validity(colors: readonly Color[], more: Partial<Example> = LOOSELY): Example[] {
  return colors.flatMap((color) => [
    ...drawn(color),
    gives(
      "q.color_vàlid()",
      new QuadratDibuix(new Punt2D(3, 4), 5, color, true).colorValid(),
      more,
    ),
  ]);
}

export const QUADRAT_DIBUIX: PythonPart = {
  name: "quadratdibuix",
  doctest: "quadratdibuix.txt",
  preamble: [...IMPORTS, ...does("from quadratdibuix import QuadratDibuix")],
  checks: [
    {
      name: "inherits",
      title: "is a Quadrat, and inherits té_dins",
      weight: 5,
      about: [],
      cases: [
        [
          ...drawn([1, 2, 3]),
          gives("isinstance(q, Quadrat)", true),
          ...inside(
            [3, 4, 5],
            [
              [4, 8],
              [0, 0],
            ],
          ),
        ],
      ],
    },
    {
      name: "attributes",
      title: "keeps its color and ple, with its vèrtex and mida",
      weight: 5,
      about: [],
      cases: [
        [
          ...drawn([255, 128, 0]),
          gives("list(q.color)", [255, 128, 0]),
          gives("q.ple", true),
          gives("[q.vèrtex.x, q.vèrtex.y, q.mida]", [3, 4, 5]),
        ],
        [...drawn([1, 2, 3], "False"), gives("q.ple", false)],
      ],
    },
    ...["red", "green", "blue"].map((component, index) => ({
      name: component,
      title: `color_vàlid takes a ${component} of 0 or 255, but not -1 or 256`,
      weight: 3,
      about: [],
      cases: [0, 255, -1, 256].map((level) =>
        validity([[100, 100, 100].with(index, level) as Color]),
      ),
    })),
    {
      name: "results",
      title: "color_vàlid returns True or False",
      weight: 1,
      about: [],
      cases: [
        validity(
          [
            [100, 100, 100],
            [300, 300, 300],
          ],
          {},
        ),
      ],
    },
  ],
};
