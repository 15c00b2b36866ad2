import { expect, it } from "vitest";
import { Source } from "../model/source.js";
import { readLabFolder } from "./folder.js";
import { statementsOf } from "./statements.js";

it("gives PART.md to its part, even one that is all hidden, and any other to the lab", () => {
  const paths = [
    "solution/ex1.py",
    "tests/ex1.txt",
    "hidden/area.txt",
    "given/data.txt",
    "given/Ex1.md",
    "given/area.md",
    "given/README.MD",
  ];
  const read = (entry) =>
    paths.filter((path) => path.startsWith(entry)).map((path) => new Source(path, ""));
  const entries = ["solution", "tests", "hidden", "given"];
  const folder = readLabFolder({ name: "sheet", entries, read }, [
    { isSource: (name) => name.endsWith(".py") },
  ]);
  const { whole, byPart } = statementsOf(folder);
  expect(whole.map(({ name }) => name)).toEqual(["README.MD"]);
  expect([...byPart].map(([part, { name }]) => `${part} ${name}`)).toEqual([
    "ex1 Ex1.md",
    "area area.md",
  ]);
});
