import type { Point, Quadrat } from "@tapete/geometry";
import {
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
} from "react";
import { snapped, stepOf } from "./camera.js";
import { useGestures } from "./gestures.js";
import { Grid } from "./grid.js";
import { Outlines } from "./outlines.js";
import type { View } from "./view.js";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const ZOOMS: Partial<Record<string, 1 | -1>> = { "+": 1, "=": 1, "-": -1 };
const PAN_PIXELS = 60;
/** A point that is further out of sight is drawn here, since its pixel may overflow. */
const BEYOND_PIXELS = 100;

interface Props {
  readonly ref: RefObject<SVGSVGElement | null>;
  readonly view: View;
  readonly squares: readonly Quadrat[];
  readonly matches: ReadonlySet<Quadrat>;
  readonly punt: Point;
  readonly onMove: (punt: Point) => void;
}

/** The squares and the point, which follows a drag of itself, a tap or the arrow keys. */
export function Plane({ ref, view, squares, matches, punt, onMove }: Props): ReactNode {
  const { camera } = view;
  const step = stepOf(camera, squares);
  const isDragging = useRef(false);
  useGestures(ref, view.move);

  const near = ({ x, y }: Point, margin: number): Point => ({
    x: Math.max(-margin, Math.min(x, camera.width + margin)),
    y: Math.max(-margin, Math.min(y, camera.height + margin)),
  });

  function place({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    // It stops a step short of the edge, or rounding would take it out of sight.
    const pixel = near({ x: clientX - left, y: clientY - top }, -step * camera.scale);
    const { x, y } = camera.toPlane(pixel);
    onMove({ x: snapped(x, step), y: snapped(y, step) });
  }
  function grab({ target, isPrimary, button, pointerId }: PointerEvent): void {
    const pin = (target as Element).closest(".pin");
    // A second finger ends the drag, since it begins a pinch.
    isDragging.current = pin !== null && isPrimary && button === 0;
    if (isDragging.current) pin?.setPointerCapture(pointerId);
  }
  function obey(event: KeyboardEvent): void {
    const [way, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (!(way ?? zoom) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (zoom) view.zoom(zoom);
    else if (way && event.shiftKey)
      view.move({ factor: 1, x: -way.x * PAN_PIXELS, y: way.y * PAN_PIXELS });
    else if (way) {
      const axis = way.x === 0 ? "y" : "x";
      onMove({ ...punt, [axis]: snapped(punt[axis] + way[axis] * step, step) });
    }
  }

  const pin = near(camera.toPixels(punt), BEYOND_PIXELS);
  return (
    <svg
      ref={ref}
      className="plane"
      role="application"
      aria-label={`${squares.length} squares, and the point (${punt.x}, ${punt.y}). The arrow keys move it or, with Shift, the view. Plus and minus zoom.`}
      tabIndex={0}
      onClick={place}
      onPointerDown={grab}
      onPointerMove={(event) => isDragging.current && place(event)}
      onLostPointerCapture={() => (isDragging.current = false)}
      onKeyDown={obey}
    >
      <Grid camera={camera} />
      <Outlines camera={camera} squares={squares} matches={matches} />
      <g className="pin" transform={`translate(${pin.x} ${pin.y})`}>
        <circle className="halo" />
        <circle />
      </g>
    </svg>
  );
}
