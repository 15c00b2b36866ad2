import { QuadratDibuix, type Point, type Quadrat } from "@tapete/geometry";
import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from "react";
import { cameraOn, regionAround, snapped } from "./camera.js";
import { Grid } from "./grid.js";
import { inkOf } from "./ink.js";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
/** The point moves by round numbers, at least this many pixels apart. */
const LEAST_STEP_PIXELS = 3;

interface Props {
  readonly squares: readonly Quadrat[];
  readonly matches: ReadonlySet<Quadrat>;
  /** The squares that the picture is fitted to. */
  readonly framed: readonly Quadrat[];
  readonly punt: Point;
  readonly onMove: (punt: Point) => void;
}

/** The squares and the point, which follows a drag, a tap or the arrow keys. */
export function Plane({ squares, matches, framed, punt, onMove }: Props): ReactNode {
  const element = useRef<SVGSVGElement>(null);
  const [{ width, height }, setSize] = useState({ width: 300, height: 300 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry?.contentRect.width && setSize(entry.contentRect),
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);

  const camera = cameraOn(regionAround(framed), width, height);
  const step = 10 ** Math.ceil(Math.log10(LEAST_STEP_PIXELS / camera.scale));
  const moveTo = ({ x, y }: Point): void => onMove({ x: snapped(x, step), y: snapped(y, step) });

  function follow({ currentTarget, pointerId, clientX, clientY, type }: PointerEvent): void {
    if (type === "pointerdown") currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
    moveTo(camera.toPlane({ x: within(clientX - left, width), y: within(clientY - top, height) }));
  }
  function nudge(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (way === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    moveTo({ x: punt.x + way.x * step, y: punt.y + way.y * step });
  }

  const pin = camera.toPixels(punt);
  return (
    <svg
      ref={element}
      className="plane"
      role="application"
      aria-label={`${squares.length} squares, and the point (${punt.x}, ${punt.y}). The arrow keys move it.`}
      tabIndex={0}
      onPointerDown={follow}
      onPointerMove={follow}
      onKeyDown={nudge}
    >
      <Grid camera={camera} width={width} height={height} />
      {squares.map((square, place) => {
        const { x, y } = camera.toPixels(square.vertex);
        const side = Math.max(1, square.mida * camera.scale);
        const isFilled = square instanceof QuadratDibuix && square.ple;
        return (
          <g
            key={place}
            className={`square ${matches.has(square) ? "match" : ""} ${isFilled ? "filled" : ""}`}
            style={{ color: inkOf(square, place) }}
          >
            <title>{String(square)}</title>
            <rect x={x} y={y - side} width={side} height={side} />
            <circle cx={x} cy={y} />
          </g>
        );
      })}
      <g className="pin" transform={`translate(${pin.x} ${pin.y})`}>
        <circle className="halo" />
        <circle />
      </g>
    </svg>
  );
}
