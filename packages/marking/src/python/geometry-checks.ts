// No example puts a point on a border, where the statement is silent.
import { Punt2D, Quadrat, QuadratDibuix, selecQuadrats, type Color } from "@tapete/geometry";
import { does, gives, type Example, type PythonPart } from "./examples.js";

type Square = readonly [x: number, y: number, mida: number];
type Point = readonly [x: number, y: number];

const LOOSELY = { isLoose: true };
const IMPORTS = does("from punt2D import Punt2D", "from quadrat import Quadrat");

const square = ([x, y, mida]: Square): Quadrat => new Quadrat(new Punt2D(x, y), mida);
const tuple = (values: readonly number[]): string => `(${values.join(", ")})`;

/** Our `toString()` is the statement's, which is also how Python makes the square. */
const make = (at: Square): Example[] => does(`q = ${String(square(at))}`);

function inside(at: Square, points: readonly Point[], more: Partial<Example> = LOOSELY): Example[] {
  return points.map(([x, y]) =>
    gives(`q.té_dins(Punt2D(${x}, ${y}))`, square(at).teDins({ x, y }), more),
  );
}

/** A point inside comes first, so that a method which always says no earns nothing. */
function pastSides(...points: [Point, Point]): Example[][] {
  const [near, far]: Square[] = [
    [2, 10, 4],
    [-20, -7, 3],
  ];
  return [
    [...make(near!), ...inside(near!, [[3, 13], [5.5, 10.5], points[0]])],
    [...make(far!), ...inside(far!, [[-18, -6], points[1]])],
  ];
}

const QUADRAT: PythonPart = {
  name: "quadrat",
  doctest: "quadrat.txt",
  preamble: IMPORTS,
  checks: [
    {
      name: "attributes",
      title: "keeps its vèrtex and its mida",
      weight: 4,
      about: ["Quadrat.__init__"],
      cases: [
        [
          ...make([3, 4, 5]),
          gives("q.mida", 5),
          gives("[q.vèrtex.x, q.vèrtex.y]", [3, 4]),
          ...does("q.mida = 7"),
          gives("q.mida", 7),
        ],
      ],
    },
    {
      name: "str",
      title: "str(q) is as in 'Quadrat(Punt2D(3, 4), 5)'",
      weight: 4,
      about: ["Quadrat.__str__"],
      cases: (
        [
          [3, 4, 5],
          [-1, 20, 12],
        ] as const
      ).map((at) => [...make(at), gives("str(q)", String(square(at)))]),
    },
    ...(
      [
        ["left", [1, 12], [-21, -6]],
        ["right", [7, 12], [-16, -6]],
        ["below", [4, 9], [-18, -8]],
        ["above", [4, 15], [-18, -3]],
      ] as const
    ).map(([side, near, far]) => ({
      name: side,
      title: `té_dins tells a point inside from one ${side === "left" || side === "right" ? `to the ${side}` : side}`,
      weight: 2,
      about: ["Quadrat.té_dins"],
      cases: pastSides(near, far),
    })),
    {
      name: "results",
      title: "té_dins returns True or False",
      weight: 1,
      about: ["Quadrat.té_dins"],
      cases: [
        [
          ...make([0, 0, 10]),
          ...inside(
            [0, 0, 10],
            [
              [5, 5],
              [-1, -1],
            ],
            {},
          ),
        ],
      ],
    },
    {
      name: "copy",
      title: "copy() gives an equal square that shares no vertex",
      weight: 3,
      about: ["Quadrat.copy"],
      cases: [
        [
          ...make([1, 3, 2]),
          ...does("c = q.copy()"),
          gives("isinstance(c, Quadrat)", true),
          ...does("q.mida = 7", "q.vèrtex.x = 66"),
          gives("[c.vèrtex.x, c.vèrtex.y, c.mida]", [1, 3, 2]),
        ],
      ],
    },
  ],
};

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

const SELEC_QUADRATS: PythonPart = {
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

const QUADRAT_DIBUIX: PythonPart = {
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

export const GEOMETRY_PARTS = [QUADRAT, SELEC_QUADRATS, QUADRAT_DIBUIX];
