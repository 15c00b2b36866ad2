import type { Point, Quadrat } from "@tapete/geometry";

/** A rectangle of the plane. */
export interface Region {
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
}

/** Goes between the plane, where y points up, and the pixels of a picture, where it points down. */
export interface Camera {
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
  /** Pixels to a unit. */
  readonly scale: number;
  toPixels(point: Point): Point;
  toPlane(pixel: Point): Point;
}

/** Takes each pixel of the picture to `factor` times itself, plus `x` and `y`. */
export interface Move extends Point {
  readonly factor: number;
}

const MARGIN = 1.2;
/** Zooming stops short of where a double could not tell two pixels apart, or would overflow. */
const [FINEST, LEAST_SPAN, MOST_SPAN] = [1e-9, 1e-300, 1e300];

export function regionAround(squares: readonly Quadrat[]): Region {
  const [x, width] = extentOf(squares, "x");
  const [y, height] = extentOf(squares, "y");
  return { centre: { x, y }, width, height };
}

/** Shows all of a region, in the middle of a picture of so many pixels. */
export function cameraOn({ centre, ...region }: Region, width: number, height: number): Camera {
  const scale = Math.min(width / region.width, height / region.height) / MARGIN;
  return {
    centre,
    width,
    height,
    scale,
    toPixels: ({ x, y }) => ({
      x: width / 2 + (x - centre.x) * scale,
      y: height / 2 - (y - centre.y) * scale,
    }),
    toPlane: ({ x, y }) => ({
      x: centre.x + (x - width / 2) / scale,
      y: centre.y - (y - height / 2) / scale,
    }),
  };
}

/** The region that a picture of so many pixels shows after a move. */
export function moved(
  region: Region,
  { factor, x, y }: Move,
  width: number,
  height: number,
): Region {
  const middle = { x: (width / 2 - x) / factor, y: (height / 2 - y) / factor };
  const centre = cameraOn(region, width, height).toPlane(middle);
  // Two fingers on one pixel give a move that is no number.
  if (!Number.isFinite(centre.x) || !Number.isFinite(centre.y)) return region;
  const span = Math.max(region.width, region.height) / factor;
  const least = Math.max(LEAST_SPAN, FINEST * Math.hypot(centre.x, centre.y));
  if ((factor > 1 && span < least) || (factor < 1 && span > MOST_SPAN)) return region;
  return { centre, width: region.width / factor, height: region.height / factor };
}

/**
 * How far the point moves at a time: a power of ten that is a few pixels long, or less if that
 * would step over the smallest square, but never less than a pixel.
 */
export function stepOf({ scale }: Camera, squares: readonly Quadrat[]): number {
  const fewPixels = 10 ** Math.ceil(Math.log10(3 / scale));
  const smallest = 10 ** Math.floor(Math.log10(Math.min(...squares.map(({ mida }) => mida))));
  return Math.max(roundStep(1 / scale), Math.min(fewPixels, smallest));
}

/** The least of 1, 2 and 5 times a power of ten that is no less than `length`. */
export function roundStep(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return power * ([1, 2, 5].find((factor) => factor * power >= length) ?? 10);
}

/** The nearest multiple of `step`, written as a person would: 0.3, and not 0.30000000000000004. */
export function snapped(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(15));
}

/** The middle and the length of what the squares cover along one axis. A lone dot gets some room. */
function extentOf(squares: readonly Quadrat[], axis: "x" | "y"): [number, number] {
  const low = Math.min(...squares.map(({ vertex }) => vertex[axis]));
  const high = Math.max(...squares.map(({ vertex, mida }) => vertex[axis] + mida));
  return [low / 2 + high / 2, high - low || 1];
}
