import type { ReactNode } from "react";
import { roundStep, snapped, type Camera } from "./camera.js";

const LEAST_GAP_PIXELS = 70;
/** No line runs this near an edge, where its number would be cut off. */
const CLEAR_PIXELS = 32;

/** Squared paper, numbered along its lower and its left edge. */
export function Grid({ camera }: { camera: Camera }): ReactNode {
  const { width, height } = camera;
  const gap = roundStep(LEAST_GAP_PIXELS / camera.scale);
  const corner = camera.toPlane({ x: 0, y: height });
  const ticks = (from: number, pixels: number): number[] =>
    Array.from({ length: pixels / LEAST_GAP_PIXELS + 2 }, (_, count) =>
      snapped(from + count * gap, gap),
    ).filter((value) => {
      const at = (value - from) * camera.scale;
      return at > CLEAR_PIXELS && at < pixels - CLEAR_PIXELS / 2;
    });

  return (
    <g className="grid">
      {ticks(corner.x, width).map((value, key) => {
        const { x } = camera.toPixels({ x: value, y: 0 });
        return (
          <g key={key} className={value === 0 ? "axis" : ""}>
            <path d={`M${x} 0V${height}`} />
            <text x={x} y={height - 12}>
              {value}
            </text>
          </g>
        );
      })}
      {ticks(corner.y, height).map((value, key) => {
        const { y } = camera.toPixels({ x: 0, y: value });
        return (
          <g key={key} className={value === 0 ? "axis" : ""}>
            <path d={`M0 ${y}H${width}`} />
            <text className="left" x="8" y={y}>
              {value}
            </text>
          </g>
        );
      })}
    </g>
  );
}
