import type { Point } from "@tapete/geometry";
import { useLayoutEffect, useState, type RefObject } from "react";
import { cameraOn, moved, type Camera, type Move, type Region } from "./camera.js";

/** The part of the plane that is on show, and the ways to change it. */
export interface View {
  readonly camera: Camera;
  readonly show: (region: Region) => void;
  readonly move: (move: Move) => void;
  /** Zooms in or, with -1, out, and keeps the middle where it is. */
  readonly zoom: (way: 1 | -1) => void;
  /** Puts a point in the middle, if it is out of sight. */
  readonly follow: (point: Point) => void;
}

const ZOOM_STEP = 1.5;

export function useView(picture: RefObject<Element | null>, first: Region): View {
  const [region, show] = useState(first);
  const [{ width, height }, setSize] = useState({ width: 300, height: 300 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry?.contentRect.width && setSize(entry.contentRect),
    );
    observer.observe(picture.current!);
    return () => observer.disconnect();
  }, [picture]);
  const camera = cameraOn(region, width, height);

  function move(move: Move): void {
    show((before) => moved(before, move, width, height));
  }
  function zoom(way: 1 | -1): void {
    const factor = ZOOM_STEP ** way;
    move({ factor, x: ((1 - factor) * width) / 2, y: ((1 - factor) * height) / 2 });
  }
  function follow(point: Point): void {
    const { x, y } = camera.toPixels(point);
    if (x < 0 || x > width || y < 0 || y > height) show({ ...region, centre: point });
  }
  return { camera, show, move, zoom, follow };
}
