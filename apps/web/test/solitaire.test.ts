import { describe, expect, it } from "vitest";
import { button, open, shows, soon, stoppedClock } from "./browser.js";

const table = (page) => page.locator(".table").getAttribute("aria-label");
const slider = (page) => page.getByRole("slider");

describe("the solitaire", () => {
  // The first card and the count are those of bench/solit.pas under Free Pascal.
  it.each([
    [0, "3 of espadas", 175],
    [4294967295, "5 of oros", 184],
  ])("deals seed %i as the command does", async (seed, first, examined) => {
    const page = await open(`solitaire?seed=${seed}`);
    await shows(page, `This deal examines ${examined}`);
    await page.keyboard.press("ArrowRight");
    await shows(page, `The ${first} went to the back`);
    await page.keyboard.press("End");
    await shows(page, `Finished after examining ${examined} cards.`);
  });

  it("steps over the wrap-around and back, and swaps the queue on the same step", async () => {
    const page = await open("solitaire?seed=1");
    await slider(page).fill("48");
    expect(await table(page)).toContain("A ring of 49 slots, with Ini = 48");
    await button(page, "Step").click();
    expect(await table(page)).toContain("Ini = 0 ");
    await page.keyboard.press("ArrowLeft");
    expect(await table(page)).toContain("Ini = 48");

    await slider(page).fill("66");
    const piles = "On the piles: 2 of oros, 2 of copas, 3 of espadas, 2 of bastos.";
    expect(await table(page)).toContain(piles);
    await button(page, "Linked").click();
    expect(await table(page)).toBe(`A chain of 39 nodes. ${piles}`);
    expect(await page.locator(".pointer").allTextContents()).toEqual(["Ini", "Fin"]);
  });

  it("plays at the chosen speed, pauses, and stops at the end", async () => {
    const page = await open("solitaire?seed=1", {}, stoppedClock);
    await page.getByLabel("Steps a second").selectOption("5");
    await page.keyboard.press(" ");
    await page.clock.runFor(200);
    await soon(() => slider(page).inputValue()).toBe("1");
    await button(page, "Pause").click();
    await page.clock.runFor(2000);
    expect(await slider(page).inputValue()).toBe("1");

    await slider(page).fill("193");
    await button(page, "Play").click();
    await page.clock.runFor(200);
    await shows(page, "Finished after examining 194 cards.");
    expect(await button(page, "Play").count()).toBe(1);
  });

  it("puts a typed seed in the URL, and keeps the deal while it is no seed", async () => {
    const page = await open("solitaire");
    await page.getByLabel("Seed").fill("7");
    await shows(page, "This deal examines 190");
    await soon(() => page.url()).toMatch(/#solitaire\?seed=7$/);
    await page.getByLabel("Seed").fill("4294967296");
    await shows(page, "A seed is a whole number from 0 to 4294967295. The table shows seed 7.");
    await page.reload();
    await shows(page, "This deal examines 190");
  });

  it("keeps its seed through a reload on another screen", async () => {
    const page = await open("solitaire?seed=7");
    await page.getByRole("link", { name: "Memory" }).click();
    await soon(() => page.url()).toMatch(/#memory\?seed=7$/);
    await page.reload();
    await page.getByRole("link", { name: "Solitaire" }).click();
    await shows(page, "This deal examines 190");
  });

  it("plays on Space after a click on Shuffle, which Space presses only after Tab", async () => {
    const page = await open("solitaire?seed=1", {}, stoppedClock);
    const seed = () => page.getByLabel("Seed").inputValue();
    await button(page, "Shuffle").click();
    const shuffled = await seed();
    await page.keyboard.press(" ");
    expect([await button(page, "Pause").count(), await seed()]).toEqual([1, shuffled]);

    await page.getByLabel("Seed").press("Tab");
    await page.keyboard.press(" ");
    expect(await seed()).not.toBe(shuffled);
  });

  it("lands each card and mark before the next step, at any speed and under a held key", async () => {
    const page = await open("solitaire?seed=1", {}, stoppedClock);
    const longestGlide = () =>
      page
        .locator(".card, .pointer")
        .evaluateAll((nodes) =>
          Math.max(...nodes.map((node) => parseFloat(getComputedStyle(node).transitionDuration))),
        );
    for (const speed of [5, 20]) {
      await page.getByLabel("Steps a second").selectOption(String(speed));
      await button(page, "Play").click();
      await page.clock.runFor(1000 / speed);
      await soon(longestGlide).toBeLessThan(1 / speed);
      await button(page, "Pause").click();
    }
    await page.keyboard.down("ArrowRight");
    await page.keyboard.down("ArrowRight");
    await soon(longestGlide).toBe(0);
  });
});
