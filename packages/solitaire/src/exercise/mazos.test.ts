import { createStack } from "@tapete/card-adt/array";
import { expect, it } from "vitest";
import { muestraPilasCartas, parseDeck } from "../index.js";

it("muestraPilasCartas shows the top of each pile and removes nothing", () => {
  const mazos = [1, 2, 3, 4].map(() => createStack(12));
  for (const card of parseDeck("1o 2o 1e")) mazos[card.palo - 1].push(card);
  expect(muestraPilasCartas(mazos)).toBe("oros: 2o  copas: --  espadas: 1e  bastos: --");
  expect(mazos.map((mazo) => mazo.size)).toEqual([2, 0, 1, 0]);
});
