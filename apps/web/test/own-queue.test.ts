import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { button, open, openBeside, shows, soon, stoppedClock } from "./browser.js";
import { PHONE } from "./touch.js";

const RING = readFileSync(new URL("../../../labs/adt/solution/lab.ts", import.meta.url), "utf8");
const NEVER_WRAPS = RING.replace("(index + 1) % this.info.length", "index + 1");

const table = (page) => page.locator(".table").getAttribute("aria-label");
const editor = (page) => page.locator("textarea");
const summary = (page) => page.locator(".check [role=status]").textContent();
const isInSight = (locator) =>
  locator.evaluate((node) => {
    const { top, bottom } = node.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });

/** The page's clock stands still, so the game waits at the deal and no check can be late. */
async function trying(edit, options) {
  const page = await open("solitaire?seed=1", options, stoppedClock);
  await page.getByRole("slider").fill("30");
  await button(page, "Your own queue").click();
  await editor(page).fill(edit(await editor(page).inputValue()));
  await button(page, "Check and play")[options?.hasTouch ? "tap" : "click"]();
  return page;
}

describe("a queue that passes", () => {
  it("is played from the deal, on a table that is brought into view", async () => {
    const page = await trying((example) => example, PHONE);
    await soon(() => summary(page)).toBe("9 of 9 checks passed. It is a chain of nodes.");
    expect(await table(page)).toContain("A chain of 48 nodes");
    await soon(() => isInSight(page.locator(".table"))).toBe(true);
    await page.clock.runFor(500);
    await shows(page, "The 9 of copas went to the back");
  });

  it("may be the lab's TypeScript, whose old cards are dimmed", async () => {
    const page = await trying(() => RING, { viewport: { width: 880, height: 601 } });
    await soon(() => summary(page)).toBe("9 of 9 checks passed. It is a ring.");
    expect(await isInSight(page.locator(".check"))).toBe(true);
    await page.getByRole("slider").fill("66");
    expect(await page.locator(".card.waiting").count()).toBe(39);
    expect(await page.locator(".card.stale").count()).toBe(10);
  });

  it("has a Fin that is past its last slot drawn off the ring", async () => {
    const late = "this.fin %= this.info.length; this.info[this.fin++] = item; return true;";
    const page = await trying(() => RING.replace("this.info[this.fin] = item;", late));
    await shows(page, "checks passed");
    await button(page, "Step").click();
    expect(await table(page)).toContain("Ini = 1 and Fin = 49. Outside the array: Fin");
    const [ini, fin] = await page
      .locator(".pointer")
      .evaluateAll((pointers) =>
        pointers
          .map(({ style }) => new DOMMatrix(style.transform))
          .map(({ e, f }) => Math.hypot(e, f)),
      );
    expect(fin).toBeGreaterThan(ini + 100);
  });

  it("loses its verdict and its game when it is edited, even on a new seed", async () => {
    const page = await trying((example) => example);
    await shows(page, "9 of 9 checks passed.");
    await editor(page).fill("// Not yet.");
    expect(await summary(page)).toBe("Edited since the last check.");
    await button(page, "Shuffle").click();
    await shows(page, "Press “Check and play” to deal onto your queue.");
    expect(await summary(page)).toBe("Edited since the last check.");
  });
});

describe("a queue that fails", () => {
  it("has the fewest calls that go wrong brought into view, and kept while it is mended", async () => {
    const forgetful = (example) => example.replace("if (!this.ini) this.fin = null;", "");
    const page = await trying(forgetful, { ...PHONE, viewport: { width: 844, height: 390 } });
    await shows(page, "queue.enqueue(1);\nqueue.dequeue();\nqueue.enqueue(2);\nqueue.isEmpty();");
    await soon(() => isInSight(page.locator(".verdict pre"))).toBe(true);
    await editor(page).fill("");
    await shows(page, "// expected: false\n// got:      true");
  });

  it.each([
    ["keeps growing", NEVER_WRAPS, "i = 4; i <= 6", "the array grew from 5 slots to 6"],
    [
      "shifts its items",
      RING.replace(
        "this.ini = this.siguiente(this.ini);",
        "this.info.copyWithin(0, 1); this.fin--;",
      ),
      "}\nqueue.dequeue();",
      "2 moved from slot 1 to slot 0",
    ],
  ])("is no ring if its array %s", async (_, source, calls, seen) => {
    const page = await trying(() => source);
    await soon(() => summary(page)).toBe("It is a queue, but not a ring.");
    await shows(page, calls);
    await shows(page, seen);
  });

  it("shows its progress, is ended if it hangs, and is still there after a reload", async () => {
    const page = await trying((example) =>
      example.replace("enqueue(item) {", "$& while (item > 20);"),
    );
    await soon(() => summary(page)).toBe("Running check 3 of 9…");
    await page.clock.runFor(5000);
    await shows(page, "It was stopped after 5 s in the check queue.fill.");
    expect(await summary(page)).toBe("The checks did not finish.");
    await soon(() => page.workers().length).toBe(0);
    await page.reload();
    await button(page, "Your own queue").click();
    expect(await editor(page).inputValue()).toContain("while (item > 20);");
  });

  it("is told what keeps it from running, and on which line", async () => {
    const page = await trying(() => "function createQueue() {}");
    await shows(page, "It exports no createQueue");
    for (const [source, text] of [
      ["let a: number;\n\nclass {", "Line 3: SyntaxError"],
      ["interface A {\n}\nlet a;\nlet a;", "Line 4: SyntaxError: Identifier 'a' has already"],
      ["\nmissing();", "Line 2: ReferenceError"],
      ['export function createQueue() { throw new Error("<b>no</b>"); }', "step 0. <b>no</b>"],
    ]) {
      await editor(page).fill(source);
      await button(page, "Check and play").click();
      await shows(page, text);
    }
  });
});

describe("the editor", () => {
  it("gives the example back, and then the code that it replaced, even after a reload", async () => {
    const page = await open("solitaire");
    await button(page, "Your own queue").click();
    const example = await editor(page).inputValue();
    await editor(page).fill("// Mine.");
    await button(page, "Example").dblclick();
    expect(await editor(page).inputValue()).toBe(example);
    await page.reload();
    await button(page, "Your own queue").click();
    await button(page, "Back to my code").click();
    expect(await editor(page).inputValue()).toBe("// Mine.");
  });

  it("shows the code that another tab has stored", async () => {
    const page = await open("solitaire");
    await button(page, "Your own queue").click();
    const newer = await openBeside(page, "solitaire");
    await newer.evaluate(() => localStorage.setItem("tapete.queue", "// Newer."));
    await soon(() => editor(page).inputValue()).toBe("// Newer.");
  });
});
