export { CARTAS_POR_PALO, NUM_PALOS, TOTAL_CARTAS } from "./cards.js";
export type { Carta, Numero, Palo, Valor } from "./cards.js";
export type { Containers, Queue, Stack } from "./containers.js";
