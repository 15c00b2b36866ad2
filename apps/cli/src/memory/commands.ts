import { jsonOption } from "@tapete/terminal";
import { Option, type Command } from "commander";
import { gamesOption, seedOption } from "../options.js";
import type { PlayOptions } from "./play.js";
import type { SimulateOptions } from "./simulate.js";
import { parseSize } from "./size.js";

const BOTS = "random, forgetful, forgetful:N, perfect, expert";

export function addMemoryCommands(program: Command): void {
  const group = program.command("memory").description("the memory card game");

  group
    .command("play")
    .description("play with the mouse, or the arrow keys and Enter; ESC quits")
    .addOption(sizeOption())
    .addOption(
      new Option("--board <FILE>", "a board, one row a line, * for a gap").conflicts("size"),
    )
    .option("--players <LIST>", `1 to 4 of: human, ${BOTS}`, "human,forgetful")
    .addOption(seedOption())
    .action(async (options: PlayOptions) => (await import("./play.js")).play(options));

  group
    .command("simulate")
    .description("play bots against each other, or one alone; the first listed starts")
    .addOption(sizeOption())
    .option("--players <LIST>", `1 to 4 of: ${BOTS}`, "perfect,expert")
    .addOption(gamesOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(async (options: SimulateOptions) => (await import("./simulate.js")).simulate(options));
}

function sizeOption(): Option {
  return new Option("--size <SIZE>", "rows x columns, up to 20x20")
    .argParser(parseSize)
    .default(parseSize("4x6"), "4x6");
}
