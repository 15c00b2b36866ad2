export type { Carta, Containers, Numero, Palo, Queue, Stack } from "@tapete/card-adt";
export { iniciaBaraja, mezclarBaraja, type Baraja } from "./exercise/baraja.js";
export { encolaBaraja, muestraColaCartas } from "./exercise/cola.js";
export { muestraPilasCartas, type Mazos } from "./exercise/mazos.js";
export { Solitario, type Snapshot, type Step } from "./exercise/solitario.js";

export { ContainerError } from "./audit/container-error.js";
export type { CardContainers } from "./audit/tableau.js";
export type { DeckSize } from "./deck/bounds.js";
export { formatCard, formatDeck, suitName } from "./deck/card-text.js";
export { parseDeck } from "./deck/parse-deck.js";
export type { SavedSolitario } from "./saved.js";
export { exact, type Distribution, type Fraction } from "./statistics/exact.js";
export { simulate, type Simulation, type SimulationOptions } from "./statistics/simulate.js";
