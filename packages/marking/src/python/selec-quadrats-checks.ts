import { Punt2D, selecQuadrats } from "@tapete/geometry";
import { does, gives, type Example, type PythonPart } from "./examples.js";
import { IMPORTS, LOOSELY, square, tuple, type Point, type Square } from "./squares.js";

// prettier-ignore
const STATEMENT: Square[] = [[-4, 8, 10], [9, 2, 10], [1, 4, 2], [5, -2, 16], [-27, -5, 2], [-6, 4, 9], [1, 6, 20], [-3, 4, 18], [3, 4, 8], [6, 1, 12], [67, 12, 3]];

function selects(
  squares: readonly Square[],
  area: number,
  [x, y]: Point,
  more: Partial<Example> = LOOSELY,
): Example[] {
  const selected = [...selecQuadrats(squares.map(square), area, { x, y })];
  return [
    ...does(`lq = [${squares.map(tuple).join(", ")}]`),
    gives(`list(selec_quadrats(quadrats(lq), ${area}, Punt2D(${x}, ${y})))`, selected, more),
  ];
}

export const SELEC_QUADRATS: PythonPart = {
  name: "selec_quadrats",
  doctest: "test-selec_quadrats.txt",
  preamble: [
    ...IMPORTS,
    ...does(
      "from selec_quadrats import selec_quadrats",
      "def quadrats(lq):\n    return (Quadrat(Punt2D(x, y), mida) for x, y, mida in lq)",
    ),
  ],
  checks: [
    {
      name: "example",
      title: "the statement's three examples",
      weight: 5,
      about: [],
      isEcho: true,
      cases: [
        selects(STATEMENT, 25, [14, 7]),
        selects(STATEMENT, 100, [14, 12]),
        selects(STATEMENT, 25, [20, 20]),
      ],
    },
    {
      name: "greater",
      title: "selects only an area that is strictly greater",
      weight: 3,
      about: [],
      cases: [
        selects(
          [
            [0, 0, 3],
            [-1, 0, 4],
            [0, -1, 5],
          ],
          16,
          [1, 1],
        ),
      ],
    },
    {
      name: "order",
      title: "selects each square that contains the point, in order",
      weight: 3,
      about: [],
      cases: [
        selects(
          [
            [4, 0, 9],
            [20, 20, 9],
            [0, 1, 9],
            [4, 0, 9],
            [2, 2, 9],
          ],
          1,
          [5, 5],
        ),
      ],
    },
    {
      name: "strings",
      title: "gives each vertex as a string",
      weight: 1,
      about: [],
      cases: [selects([[0, 1, 9]], 1, [5, 5], {})],
    },
    {
      name: "iterator",
      title: "returns an iterator",
      weight: 2,
      about: [],
      cases: [
        [
          ...does("it = selec_quadrats(quadrats([(0, 1, 9)]), 1, Punt2D(5, 5))"),
          gives("iter(it) == it", true),
          gives("list(it)", [String(new Punt2D(0, 1))], LOOSELY),
        ],
      ],
    },
    {
      name: "endless",
      title: "works on an endless iterator",
      weight: 3,
      about: [],
      cases: [
        [
          ...does(
            "def endless():\n" +
              "    for n in range(1000):\n" +
              "        yield Quadrat(Punt2D(n % 4, -1), 9)\n" +
              "    raise RuntimeError('it read 1000 squares before it gave the first')",
            "it = iter(selec_quadrats(endless(), 1, Punt2D(5, 5)))",
          ),
          gives(
            "[next(it), next(it)]",
            [0, 1].map((n) => String(new Punt2D(n, -1))),
            LOOSELY,
          ),
        ],
      ],
    },
    {
      name: "keeps",
      title: "keeps no square",
      weight: 3,
      about: [],
      cases: [
        [
          ...does(
            "import gc, weakref",
            "class Watched(Quadrat):\n    pass",
            "def watched(kept):\n" +
              "    seen = []\n" +
              "    for n in range(600):\n" +
              "        q = Watched(Punt2D(0, 0), 9)\n" +
              "        seen.append(weakref.ref(q))\n" +
              "        yield q\n" +
              "    gc.collect()\n" +
              "    kept.append(sum(ref() is not None for ref in seen))",
            "kept = []",
          ),
          gives(
            "sum(str(v) == 'Punt2D(0, 0)' for v in selec_quadrats(watched(kept), 1, Punt2D(5, 5)))",
            600,
          ),
          // itertools.tee, read in step, holds a block of 57.
          gives("sum(kept) < 150", true, {
            shows: "f'{sum(kept)} of 600 squares kept'",
            means: "hardly any square kept",
          }),
        ],
      ],
    },
  ],
};
