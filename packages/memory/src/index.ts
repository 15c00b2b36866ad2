export { Memory } from "./exercise/memory.js";
export type { Position } from "./exercise/position.js";

export { dealBoard } from "./game/deal.js";
export { MemoryGame } from "./game/game.js";
export { parseBoard } from "./game/parse-board.js";
export type { SavedGame } from "./game/saved-game.js";
export type { Cell, Flip, View } from "./game/view.js";

export { createBot, isBotKind, type Bot, type BotKind } from "./bots/bot.js";
export { Seats } from "./bots/seats.js";
export { simulate } from "./bots/simulate.js";
export type { PlayerResult, Simulation, SimulationOptions } from "./bots/simulate.js";
export type { Estimate } from "./bots/statistics.js";
