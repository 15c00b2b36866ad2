import { deepStrictEqual } from "node:assert";
import * as array from "@tapete/card-adt/array";
import { describe, expect, it } from "vitest";
import { permutations } from "../../test/deals.js";
import { exact, iniciaBaraja, Solitario } from "../index.js";
import { formulaFor } from "./formula.js";

describe("exact", () => {
  it("gives the figures of the 48-card deck", () => {
    expect(exact()).toMatchObject({
      mean: { numerator: 180n, denominator: 1n },
      variance: { numerator: 638n, denominator: 3n },
      min: 48,
      max: 312,
      outcomes: 52643875858853821607942553600000000n,
    });
  });

  it("gives the figures of the 40-card deck", () => {
    expect(exact({ ranks: 10 })).toMatchObject({
      mean: { numerator: 130n, denominator: 1n },
      variance: { numerator: 125n, denominator: 1n },
      min: 40,
      max: 220,
      outcomes: 173401213127727513600000000n,
    });
  });

  it("counts one suit by the Mahonian numbers (OEIS A008302 and A000140)", () => {
    expect([...exact({ suits: 1, ranks: 4 }).counts.values()].join()).toBe("1,3,5,6,5,3,1");
    expect(exact({ suits: 1 }).counts.get(12 + 33)).toBe(25598186n);
  });

  it("writes its fractions and bigints as JSON text, and still compares as plain data", () => {
    const distribution = exact({ suits: 1, ranks: 2 });
    expect(JSON.stringify(distribution)).toBe(
      '{"mean":"5/2","variance":"1/4","min":2,"max":3,"outcomes":"2","counts":{"2":"1","3":"1"}}',
    );
    const { mean, variance, min, max, outcomes, counts } = distribution;
    deepStrictEqual(distribution, { mean, variance, min, max, outcomes, counts });
    expect(JSON.parse(JSON.stringify(exact())).mean).toBe("180");
  });

  it("has no variance with one card a suit", () => {
    expect(exact({ ranks: 1 }).variance).toEqual({ numerator: 0n, denominator: 1n });
  });

  it.each([
    { suits: 1, ranks: 5 },
    { suits: 2, ranks: 3 },
    { suits: 2, ranks: 4 },
    { suits: 4, ranks: 2 },
  ])("equals playing every deal of $suits x $ranks, as the formula does", (size) => {
    const formula = formulaFor(size);
    const played = new Map();
    let deals = 0n;
    let disagreements = 0;
    for (const baraja of permutations(iniciaBaraja(size))) {
      const examined = new Solitario(baraja, array).finish();
      if (examined !== formula(baraja)) disagreements++;
      played.set(examined, (played.get(examined) ?? 0n) + 1n);
      deals++;
    }
    const { counts, outcomes } = exact(size);
    expect(played).toEqual(new Map([...counts].map(([n, ways]) => [n, (ways * deals) / outcomes])));
    expect(disagreements).toBe(0);
  });
});
