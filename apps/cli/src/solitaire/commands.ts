import { CARTAS_POR_PALO, NUM_PALOS } from "@tapete/card-adt";
import { MODULE_HELP } from "@tapete/guest";
import { jsonOption, wholeNumber } from "@tapete/terminal";
import { Option, type Command } from "commander";
import { gamesOption, seedOption } from "../options.js";
import type { ExactOptions } from "./exact.js";
import type { PlayOptions } from "./play.js";
import type { RunOptions } from "./run.js";
import type { SimulateOptions } from "./simulate.js";

export function addSolitaireCommands(program: Command): void {
  const group = program.command("solitaire").description("a solitaire on stacks and a queue");
  const add = (name: string, description: string, options: Option[]): Command =>
    options.reduce(
      (command, option) => command.addOption(option),
      group.command(name).description(description),
    );

  add("play", "play one step a key; ESC quits", [
    ...deal(),
    ...units(),
    new Option(
      "--slots",
      "show the queue as it is stored: its array with Ini and Fin, or its nodes",
    ),
    new Option("--auto", "play by itself, at a pace that a room can follow"),
  ]).action(async (options: PlayOptions) => (await import("./play.js")).play(options));

  add("run", "play to the end and print one line a step", [
    ...deal(),
    ...units(),
    jsonOption(),
  ]).action(async (options: RunOptions) => (await import("./run.js")).run(options));

  add("simulate", "play many games and count the cards examined", [
    gamesOption(),
    seedOption(),
    ...size(),
    ...units(),
    new Option("--engine <ENGINE>", "play on the containers, or score the same deals by formula")
      .choices(["queue", "formula"])
      .default("queue"),
    jsonOption(),
  ]).action(async (options: SimulateOptions) => (await import("./simulate.js")).simulate(options));

  add("exact", "compute the cards examined over every deal", [...size(), jsonOption()]).action(
    async (options: ExactOptions) => (await import("./exact.js")).exact(options),
  );
}

function deal(): Option[] {
  const deck = new Option("--deck <DECK>", "ordered, reversed, or a file of cards such as 1o 12b");
  return [seedOption(), deck.conflicts("seed"), ...size()];
}

function size(): Option[] {
  return [
    new Option("--suits <N>", `suits in the deck (default: ${NUM_PALOS})`).argParser(
      wholeNumber(1, NUM_PALOS),
    ),
    new Option("--ranks <N>", `cards in each suit (default: ${CARTAS_POR_PALO})`).argParser(
      wholeNumber(1, CARTAS_POR_PALO),
    ),
  ];
}

function units(): Option[] {
  return ["queue", "stack"].map((kind) =>
    new Option(`--${kind} <MODULE>`, MODULE_HELP).default("array"),
  );
}
