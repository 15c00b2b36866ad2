import { does, gives, type Example, type PythonPart } from "./examples.js";
import { IMPORTS, inside, make, square, type Point, type Square } from "./squares.js";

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

export const QUADRAT: PythonPart = {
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
