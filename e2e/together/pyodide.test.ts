import { expect, it } from "vitest";
import { manifest, ROOT } from "../workspace.js";

it("pins one Pyodide, since the page's code and its Python come from different packages", () => {
  const { pyodide } = manifest(ROOT, "marking/student-page").devDependencies;
  expect(manifest(ROOT, "marking/command").dependencies).toEqual({ pyodide });
});
