export { cardsOf, cardText } from "./game.js";
export type { Deck, Game, Keyboard, Pause, Table } from "./game.js";
export type { CompileError, GameWork, Program } from "./program.js";
export { GameSuite } from "./suite.js";
