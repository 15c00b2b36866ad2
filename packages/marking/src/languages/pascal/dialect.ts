import type { Carta } from "@tapete/card-adt";
import { formatCard, iniciaBaraja } from "@tapete/solitaire";
import type { Call, Kind } from "../../suites/containers/calls.js";
import type { Dialect } from "../../suites/containers/dialect.js";

export const ROUTINES = {
  queue: {
    create: "Crear_Cola",
    add: "Encolar",
    remove: "Desencolar",
    peek: "Primero_Cola",
    isEmpty: "Cola_Vacia",
  },
  stack: {
    create: "Crear_Pila",
    add: "Apilar",
    remove: "Desapilar",
    peek: "Cima_Pila",
    isEmpty: "Pila_Vacia",
  },
} as const;

export const NEVER_SET = "a result that was never set";
const DECK = iniciaBaraja();

export function routineOf(kind: Kind, action: Call["action"]): string {
  const routines: Partial<Record<Call["action"], string>> = ROUTINES[kind];
  return routines[action] ?? ROUTINES[kind].isEmpty;
}

/** The card that the driver's `CardOf` gives for an item. Items 1 to 48 are the deck in order. */
export function cardOf(item: number): Carta {
  const laps = Math.floor((item - 1) / DECK.length);
  return DECK[(item - 1 + 5 * laps) % DECK.length]!;
}

export const PASCAL: Dialect = {
  language: "pascal",
  itemText: (item) => formatCard(cardOf(item)),
  answerText(answer) {
    if (!Array.isArray(answer))
      return answer === true ? "True" : answer === false ? "False" : NEVER_SET;
    const [flag, card] = answer as [unknown, string | null];
    return `${this.answerText(flag)}, with ${card === null ? "no card in x" : `x = ${card}`}`;
  },
  callText(kind, { action, argument }, container) {
    const record = `${kind === "queue" ? "que" : "sta"}${container === 0 ? "" : "2"}`;
    const second =
      action === "add" ? `, ${this.itemText(argument)}` : action === "peek" ? ", x" : "";
    return `${routineOf(kind, action)}(${record}${second})`;
  },
};
