import { expect, it } from "vitest";
import { seeded } from "./seed.js";

it("draws MT19937's published 10,000th number for the seed 5489", () => {
  const { random } = seeded(5489);
  expect(Array.from({ length: 10_000 }, random).at(-1) * 2 ** 32).toBe(4123659995);
});
