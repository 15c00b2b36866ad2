import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from "d3-zoom";
import { useEffect, useEffectEvent, type RefObject } from "react";
import type { Move } from "./camera.js";

/** A click that slips by fewer pixels than this is still a click. */
const SLIP_PIXELS = 4;
/** How far one gesture may zoom out and in. Past that, the small moves would be lost in rounding. */
const FACTORS: [number, number] = [1e-9, 1e9];

/** Tells of each small move that the wheel, a drag of the paper or a pinch asks of the view. */
export function useGestures(
  element: RefObject<SVGSVGElement | null>,
  onMove: (move: Move) => void,
): void {
  const tell = useEffectEvent(onMove);
  useEffect(() => {
    const picture = select(element.current!);
    let [last, underWay] = [zoomTransform(element.current!), 0];
    const gestures = zoom<SVGSVGElement, unknown>()
      .filter(movesView)
      .clickDistance(SLIP_PIXELS)
      .scaleExtent(FACTORS)
      .on("start", () => (underWay += 1))
      .on("end", () => {
        underWay -= 1;
        if (underWay > 0) return;
        // The view keeps the place, so d3's own transform can start afresh.
        last = zoomIdentity;
        picture.property("__zoom", last);
      })
      .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        const factor = transform.k / last.k;
        tell({ factor, x: transform.x - factor * last.x, y: transform.y - factor * last.y });
        last = transform;
      });
    // A click places the point, so two of them do not zoom.
    picture.call(gestures).on("dblclick.zoom", null);
    // A finger on the point must not scroll the page, and shapes in an SVG ignore `touch-action`.
    picture.on("touchmove.pin", (event: Event) => isOnPin(event) && event.preventDefault());
    return () => void picture.on(".zoom .pin", null);
  }, [element]);
}

/** One finger is left to scroll the page, and a drag of the point to move the point. */
function movesView(event: MouseEvent | TouchEvent): boolean {
  if ("touches" in event) return event.touches.length > 1;
  if (event.type === "wheel") return true;
  return event.button === 0 && !event.ctrlKey && !isOnPin(event);
}

function isOnPin({ target }: Event): boolean {
  return target instanceof Element && target.closest(".pin") !== null;
}
