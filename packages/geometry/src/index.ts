export { Punt2D, type Point } from "./punt2d.js";
export { Quadrat, QuadratDibuix, type Color } from "./quadrat.js";
export { selecQuadrats } from "./selec-quadrats.js";
export { toSvg } from "./svg.js";
