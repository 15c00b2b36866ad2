// The laws of the interfaces `Queue` and `Stack`. They call nothing that those do not declare.
import { describe, expect, it } from "vitest";
import * as array from "../src/array/index.js";
import * as linked from "../src/linked/index.js";
import { checkQueue, checkStack } from "../src/testing/index.js";
import {
  adding,
  followModel,
  forAnyOperations,
  OFFSETS,
  OVERFILL,
  QUEUE,
  removing,
  STACK,
  turned,
} from "./model.js";

const UNITS = { array, linked };

const FACTORIES = Object.entries(UNITS)
  .flatMap(([unit, { createQueue, createStack }]) => [
    { name: `${unit} queue`, create: createQueue, check: checkQueue, kind: QUEUE },
    { name: `${unit} stack`, create: createStack, check: checkStack, kind: STACK },
  ])
  .filter(({ create }) => create !== undefined);

describe.each(FACTORIES)("$name", ({ create, check, kind }) => {
  it("passes the kit", () => {
    expect(new Set(check(create).map(({ status }) => status))).toEqual(new Set(["passed"]));
  });

  describe.each([3, 48])("asked to hold %i", (least) => {
    function follow(offset, operations) {
      followModel(turned(create(least), kind, offset), { ...kind, least }, operations);
    }

    it("fills, refuses or grows, and drains in order from every offset", () => {
      for (const offset of OFFSETS) follow(offset, [...OVERFILL, ...removing(OVERFILL.length + 1)]);
    });

    it("stores falsy values like any other from every offset", () => {
      for (const offset of OFFSETS) {
        for (const falsy of [0, "", false, null, undefined, NaN]) {
          follow(offset, [...adding([falsy, falsy]), ...removing(3)]);
        }
      }
    });

    it("behaves as a plain array under any operations", () => forAnyOperations(follow));
  });
});
