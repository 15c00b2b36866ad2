// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import { Storage } from "happy-dom";
import { createElement, StrictMode } from "react";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import ts from "../../../config/typescript.js";
import * as memory from "../src/index.js";

const README = join(import.meta.dirname, "../README.md");
const [, RECIPE] = /^```tsx\n(.*?)^```$/ms.exec(readFileSync(README, "utf8"));

function loadRecipe() {
  const code = ts.transpile(RECIPE, { jsx: "react-jsx", module: "commonjs", target: "es2022" });
  const require = (name) => (name === "@tapete/memory" ? memory : createRequire(README)(name));
  const exports = {};
  new Function("require", "exports", code)(require, exports);
  return exports;
}

// From Node 25, Node's own localStorage hides happy-dom's, and works only with a file.
vi.stubGlobal("localStorage", new Storage());

const { Pairs } = loadRecipe();
const open = () => render(createElement(StrictMode, null, createElement(Pairs)));
const cards = () => screen.getAllByRole("button").slice(0, 12);
const shown = () => cards().map((card) => card.textContent);
const faceUp = () => shown().filter((text) => text !== "?" && text !== "");
const click = (...cells) => cells.forEach((cell) => fireEvent.click(cards()[cell]));
const wait = () => act(() => vi.advanceTimersByTime(1000));
const dealt = () => JSON.parse(localStorage.getItem("memory")).deal.flat();
const pairOf = (card) => [dealt().indexOf(card), dealt().lastIndexOf(card)];

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});
afterEach(cleanup);

describe("the README's React recipe, under StrictMode", () => {
  it("shows a miss for a second, then turns it back", () => {
    open();
    click(pairOf("🐶")[0], pairOf("🐱")[0]);
    expect(faceUp().sort()).toEqual(["🐱", "🐶"]);
    wait();
    expect(shown()).toEqual(Array(12).fill("?"));
  });

  it("shows both cards of each pair before it goes, to the end", () => {
    open();
    for (const card of new Set(dealt())) {
      click(...pairOf(card));
      expect(faceUp()).toEqual([card, card]);
    }
    wait();
    expect(shown()).toEqual(Array(12).fill(""));
    expect(screen.getByRole("paragraph").textContent).toBe("Done in 6 turns!");
    fireEvent.click(screen.getByText("New game"));
    expect(shown()).toEqual(Array(12).fill("?"));
  });

  it("comes back after a reload, and undoes flips from before it", () => {
    open();
    click(...pairOf("🦊"), pairOf("🐸")[0]);
    const before = shown();
    cleanup();
    open();
    expect([shown(), faceUp()]).toEqual([before, ["🐸"]]);
    for (const expected of [[], ["🦊"], [], []]) {
      fireEvent.click(screen.getByText("Undo"));
      expect(faceUp()).toEqual(expected);
    }
    expect(shown()).toEqual(Array(12).fill("?"));
  });

  it("deals afresh when what is stored is damaged", () => {
    localStorage.setItem("memory", '{"version":1}');
    open();
    expect(shown()).toEqual(Array(12).fill("?"));
  });

  it("compiles as strict TypeScript", () => {
    const path = join(import.meta.dirname, "recipe.tsx");
    const { options } = ts.convertCompilerOptionsFromJson(
      {
        strict: true,
        noUncheckedIndexedAccess: true,
        skipLibCheck: true,
        jsx: "react-jsx",
        module: "nodenext",
        customConditions: ["@tapete/source"],
        types: [],
      },
      ".",
    );
    const host = ts.createCompilerHost(options);
    host.readFile = (file) => (file === path ? RECIPE : ts.sys.readFile(file));
    const errors = ts.getPreEmitDiagnostics(ts.createProgram([path], options, host));
    expect(ts.formatDiagnostics(errors, host)).toBe("");
  });
});
