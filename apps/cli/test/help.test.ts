import { expect, it } from "vitest";
import { BUILT_IN } from "@tapete/guest";
import { tapete } from "../../../config/test/tapete.js";

it("lists the games, and then the marker", () => {
  const groups = tapete("--help").stdout.match(/(?<=^ {2})[a-z]+/gm);
  expect(groups).toEqual(["solitaire", "memory", "geometry", "adt", "lab", "help"]);
});

it.each(["solitaire play --help", "solitaire run --queue absent"])(
  "names every built-in container in %s",
  (command) => {
    const { stdout, stderr } = tapete(command);
    expect((stdout + stderr).replace(/\s+/g, " ")).toContain([...BUILT_IN.keys()].join(", "));
  },
);
