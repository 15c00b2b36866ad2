import type { Punt2D } from "./punt2d.js";
import { Quadrat } from "./quadrat.js";

/** Red, green and blue. */
export type Color = [red: number, green: number, blue: number];

/** A square that also says how to draw it. */
export class QuadratDibuix extends Quadrat {
  /** Any colour can be stored: {@link colorValid} tells whether it can be drawn. */
  color: Color;
  /** Whether the square is filled with its colour, or only outlined. */
  ple: boolean;

  constructor(vertex: Punt2D, mida: number, color: Color, ple: boolean) {
    super(vertex, mida);
    this.color = color;
    this.ple = ple;
  }

  /** Whether the colour is three numbers, each from 0 to 255 inclusive. */
  colorValid(): boolean {
    return (
      Array.isArray(this.color) &&
      this.color.length === 3 &&
      [...this.color].every((level) => typeof level === "number" && level >= 0 && level <= 255)
    );
  }

  /** A square of the same class with a vertex and a colour of its own. */
  override copy(): this {
    const copy = super.copy();
    if (Array.isArray(this.color)) copy.color = [...this.color];
    return copy;
  }
}
