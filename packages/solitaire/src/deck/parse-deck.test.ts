import { describe, expect, it } from "vitest";
import { deal } from "../../test/deals.js";
import { formatDeck, parseDeck } from "../index.js";

describe("parseDeck", () => {
  it("reads back what formatDeck writes", () => {
    expect(parseDeck(formatDeck(deal(7)))).toEqual(deal(7));
  });

  it.each([
    "2O 1o 1B",
    "2o,1o;1b",
    "\uFEFF2o\r\n\r\n1o\r1b\n",
    '"2o", "1o"\t01b,,',
    "2o\u00a01o 1b",
  ])("reads %j as typed", (text) => expect(formatDeck(parseDeck(text))).toBe("2o 1o 1b"));

  it.each([
    ["1o 2o 1O", "1o is repeated"],
    ["1o 3o", "2o is missing"],
    ["3c 2b", "1c 2c 1b are missing"],
    ["1o\n\n13o", '"13o" on line 3 is not a card'],
    ["1o 2x", '"2x" on line 1 is not a card'],
    ["1o2o", '"1o2o" on line 1 is not a card'],
    [" ,\n", "it has no cards"],
  ])("refuses %j and names the cause", (text, message) => {
    expect(() => parseDeck(text)).toThrow(RangeError);
    expect(() => parseDeck(text)).toThrow(message);
  });
});
