import { InvalidArgumentError, Option } from "commander";

/** Makes a parser for a whole number from `min` to `max`, both inclusive. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function jsonOption(): Option {
  return new Option("--json", "print the result as JSON");
}
