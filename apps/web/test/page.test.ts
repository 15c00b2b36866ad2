import { readdirSync, statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { BUILT, button, open, shows, soon } from "./browser.js";

it("is one file of at most 800 kB", () => {
  expect(readdirSync(new URL(".", BUILT))).toEqual(["index.html"]);
  expect(statSync(BUILT).size).toBeLessThanOrEqual(800_000);
});

describe.each(["solitaire", "memory", "squares"])("the %s screen", (screen) => {
  it("names every control and picture", async () => {
    const page = await open(screen);
    const tree = await page.locator("body").ariaSnapshot();
    const controls = tree.match(/- '?(button|link|slider|textbox|combobox|img|application)\b.*/g);
    expect(controls.length).toBeGreaterThan(10);
    expect(controls.filter((line) => !/^- '?\w+ "/.test(line))).toEqual([]);
  });
});

it.each([
  ["no-preference", "0.35s"],
  ["reduce", "0s"],
])("when the wish for motion is %s, moves a card in %s", async (reducedMotion, time) => {
  const card = (await open("solitaire", { reducedMotion })).locator(".card").first();
  expect(await card.evaluate((node) => getComputedStyle(node).transitionDuration)).toBe(time);
});

it("keeps a screen as it was while another is on show, and deaf to the keys", async () => {
  const page = await open("solitaire?seed=1");
  await button(page, "Step").click();
  await page.getByRole("link", { name: "Squares" }).click();
  await shows(page, "selecQuadrats");
  await page.keyboard.press("End");
  await page.getByRole("link", { name: "Solitaire" }).click();
  await shows(page, "The 9 of copas went to the back");
  await soon(() => page.url()).toMatch(/#solitaire\?seed=1$/);
});

it("keeps a screen's error to that screen", async () => {
  const page = await open("squares");
  await page.evaluate(() => {
    Math.log10 = () => {
      throw new Error("Broken");
    };
    // React logs the error that it catches, and that would fail any test.
    console.error = () => undefined;
  });
  await button(page, "Zoom in").click();
  await shows(page, "This screen has stopped, so reload the page. Error: Broken");
  await page.getByRole("link", { name: "Memory" }).click();
  await shows(page, "Player 1 to play.");
});

it("plays on in a browser that refuses to store anything", async () => {
  const page = await open("memory", {}, (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    ),
  );
  await page.getByRole("button", { name: "face down" }).first().click();
  await shows(page, "Player 1 turns over the");
});
