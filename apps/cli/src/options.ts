import { LARGEST_SEED } from "@tapete/input/seed";
import { wholeNumber } from "@tapete/terminal";
import { Option } from "commander";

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
