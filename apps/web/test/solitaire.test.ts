import { describe, expect, it } from "vitest";
import { button, open, shows, soon } from "./browser.js";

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
    const page = await open("solitaire?seed=1", {}, (page) => page.clock.install({ time: 0 }));
    await page.clock.pauseAt(3_600_000);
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
  });
});

describe("your own queue", () => {
  async function trying(edit) {
    const page = await open("solitaire?seed=1");
    await slider(page).fill("66");
    await button(page, "Your own queue").click();
    const editor = page.locator("textarea");
    await editor.fill(edit(await editor.inputValue()));
    await button(page, "Check and play").click();
    return page;
  }

  it("is checked, and played on at the same step", async () => {
    const page = await trying((example) => example);
    await shows(page, "9 of 9 checks passed.");
    expect(await table(page)).toContain("A chain of 39 nodes");
  });

  it("shows the fewest calls that go wrong", async () => {
    const page = await trying((example) => example.replace("if (!this.ini) this.fin = null;", ""));
    await shows(page, "queue.enqueue(1);\nqueue.dequeue();\nqueue.enqueue(2);\nqueue.isEmpty();");
    await shows(page, "// expected: false\n// got:      true");
  });

  it("is ended if it hangs, and is still there after a reload", async () => {
    const page = await trying((example) => example.replace("dequeue() {", "$& for (;;);"));
    await shows(page, "It was stopped after 5 s in the check queue.empty.");
    await soon(() => page.workers().length).toBe(0);
    await page.reload();
    await button(page, "Your own queue").click();
    expect(await page.locator("textarea").inputValue()).toContain("for (;;);");
  });

  it.each([
    ["class {", "SyntaxError"],
    ["function createQueue() {}", "It exports no createQueue"],
    [
      'export function createQueue() { throw new Error("<b>no</b>"); }',
      "stops at step 0. <b>no</b>",
    ],
  ])("says what is wrong with %s", async (source, text) => {
    await shows(await trying(() => source), text);
  });
});
