export { Punt2D } from "./punt2d.js";
export type { Point } from "./punt2d.js";
export { Quadrat } from "./quadrat.js";
export { QuadratDibuix } from "./quadrat-dibuix.js";
export type { Color } from "./quadrat-dibuix.js";
export { selecQuadrats } from "./selec-quadrats.js";
export { toSvg } from "./svg.js";
