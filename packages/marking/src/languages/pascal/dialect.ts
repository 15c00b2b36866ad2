import type { Carta } from "@tapete/card-adt";
import { formatCard, iniciaBaraja } from "@tapete/solitaire";
import type { Cause } from "../../outcome/cause.js";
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

function resultOf(flag: unknown): Cause {
  return typeof flag === "boolean"
    ? { kind: "gave", text: flag ? "True" : "False" }
    : { kind: "neverSet" };
}

export const PASCAL: Dialect = {
  language: "pascal",
  itemText: (item) => formatCard(cardOf(item)),
  expectedOf: (answer) =>
    Array.isArray(answer)
      ? { kind: "toGiveItem", result: "True", item: String(answer[1]) }
      : { kind: "toGive", text: answer ? "True" : "False" },
  causeOf(answer) {
    if (!Array.isArray(answer)) return resultOf(answer);
    const [flag, card] = answer as [unknown, string | null];
    return { kind: "gaveItem", result: resultOf(flag), item: card ?? undefined };
  },
  callText(kind, { action, argument }, container) {
    const record = `${kind === "queue" ? "que" : "sta"}${container === 0 ? "" : "2"}`;
    const second =
      action === "add" ? `, ${this.itemText(argument)}` : action === "peek" ? ", x" : "";
    return `${routineOf(kind, action)}(${record}${second})`;
  },
};
