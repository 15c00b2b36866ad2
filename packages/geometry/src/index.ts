export { Punt2D } from "./punt2d.js";
export type { Point } from "./punt2d.js";
export { Quadrat, QuadratDibuix } from "./quadrat.js";
export type { Color } from "./quadrat.js";
export { selecQuadrats } from "./selec-quadrats.js";
export { toSvg } from "./svg.js";
