// How near two numbers are, as they are written. Each rule is false of anything but a number.
import { isSameFloat } from "../../../model/floats.js";

/** A float that was printed whole is longer than this. A shorter one was rounded on purpose. */
const LONGEST_ROUNDED = 15;
const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.(\d+))?([eE][+-]\d+)?$/;
/** For the error of the subtraction itself. */
const SLACK = 1.01;

export function isFloatNoise(wanted: string, given: string): boolean {
  return Math.max(wanted.length, given.length) > LONGEST_ROUNDED && isSameFloat(wanted, given);
}

/** As `612.00` and `612` are. They are compared as text, which may hold more digits than a float. */
export function isSameButForZeros(wanted: string, given: string): boolean {
  const bare = (number: string): string =>
    number.replace(/^(-?\d+)(?:\.0+|(\.\d*[1-9])0*)$/, "$1$2").replace(/^-0$/, "0");
  return DECIMAL.test(wanted) && (bare(wanted) === bare(given) || isFloatNoise(wanted, given));
}

/** As `1157.63` and `1157.62` are, which two right formulas may give. */
export function isOffInLastPlace(wanted: string, given: string): boolean {
  const places = placesOf(wanted);
  return places >= 2 && places === placesOf(given) && isWithin(1, wanted, given);
}

/** Either may be the other, rounded to one place or more. */
export function isRoundedRightly(wanted: string, given: string): boolean {
  if (!wanted.includes(".") && !given.includes(".")) return wanted === given;
  return wanted === given || isSameButForZeros(wanted, given) || isWithin(0.5, wanted, given);
}

/** It may also have been cut short at two places or more, or have other zeros in front. */
export function isNear(wanted: string, given: string): boolean {
  const unpadded = (number: string): string => number.replace(/\b(?<![.,])0+(?=\d)/g, "");
  return (
    isRoundedRightly(wanted, given) ||
    unpadded(wanted) === unpadded(given) ||
    (Math.min(placesOf(wanted), placesOf(given)) >= 2 && isWithin(1, wanted, given))
  );
}

/** Whether they differ by no more than so many `units` of the last place that both have. */
function isWithin(units: number, wanted: string, given: string): boolean {
  const places = Math.min(placesOf(wanted), placesOf(given));
  return places > 0 && Math.abs(Number(wanted) - Number(given)) <= SLACK * units * 10 ** -places;
}

/** A number with an exponent is as exact as a float is. */
function placesOf(number: string): number {
  const [, decimals = "", exponent] = DECIMAL.exec(number) ?? [];
  return exponent ? LONGEST_ROUNDED : decimals.length;
}
