import { LARGEST_SEED } from "@tapete/input/seed";
import { InvalidArgumentError, Option } from "commander";
import { BUILT_IN_NAMES } from "./containers.js";

export const MODULE_HELP = `${BUILT_IN_NAMES}, or the path of a .js, .ts or .pas file`;

/** Makes a parser for a whole number from `min` to `max`, both inclusive. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function seedOption(): Option {
  return new Option("--seed <N>", "repeat a deal (default: draw a seed and show it)").argParser(
    wholeNumber(0, LARGEST_SEED),
  );
}

export function gamesOption(): Option {
  // At this limit every total is still a safe integer.
  return new Option("--games <N>", "how many games to play")
    .argParser(wholeNumber(1, 10 ** 12))
    .default(100_000);
}

export function jsonOption(): Option {
  return new Option("--json", "print the result as JSON");
}
