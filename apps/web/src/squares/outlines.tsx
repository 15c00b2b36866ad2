import { QuadratDibuix, type Quadrat } from "@tapete/geometry";
import { useMemo, type ReactNode } from "react";
import type { Camera } from "./camera.js";
import { inkOf } from "./ink.js";

/** How far the view may be dragged before the squares are drawn again. */
const SLACK_PIXELS = 500;
/** Whatever lies further off is drawn here, since a browser is slow to dash a vast outline. */
const REACH_PIXELS = 4000;
/** A smaller square is drawn at this size, about its middle, so that it can be seen. */
const LEAST_PIXELS = 7;

interface Props {
  readonly camera: Camera;
  readonly squares: readonly Quadrat[];
  readonly matches: ReadonlySet<Quadrat>;
}

/** The squares, drawn about an origin near the middle, so that a drag moves one group and not thousands. */
export function Outlines({ camera, squares, matches }: Props): ReactNode {
  const { centre, scale } = camera;
  const x = centre.x - (centre.x % (SLACK_PIXELS / scale));
  const y = centre.y - (centre.y % (SLACK_PIXELS / scale));

  const outlines = useMemo(() => {
    const pixels = (length: number): number =>
      Math.max(-REACH_PIXELS, Math.min(length * scale, REACH_PIXELS));
    return squares.map((square, place) => {
      const { vertex, mida } = square;
      const [left, right] = [pixels(vertex.x - x), pixels(vertex.x + mida - x)];
      const [top, bottom] = [pixels(y - vertex.y - mida), pixels(y - vertex.y)];
      const extra = Math.max(0, LEAST_PIXELS - mida * scale);
      const isFilled = square instanceof QuadratDibuix && square.ple;
      return (
        <g
          key={place}
          className={`square ${matches.has(square) ? "match" : ""} ${isFilled ? "filled" : ""} ${extra > 0 ? "tiny" : ""}`}
          style={{ color: inkOf(square, place) }}
        >
          <title>{String(square)}</title>
          <rect
            x={left - extra / 2}
            y={top - extra / 2}
            width={right - left + extra}
            height={bottom - top + extra}
          />
          {matches.has(square) && <circle cx={left} cy={bottom} />}
        </g>
      );
    });
  }, [squares, matches, scale, x, y]);

  const origin = camera.toPixels({ x, y });
  return <g transform={`translate(${origin.x} ${origin.y})`}>{outlines}</g>;
}
