import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { button, open, openBeside, shows, soon, stoppedClock } from "./browser.js";
import { PHONE } from "./touch.js";

const RING = readFileSync(new URL("../../../labs/adt/solution/lab.ts", import.meta.url), "utf8");
const NEVER_WRAPS = RING.replace("(index + 1) % this.info.length", "index + 1");
const sized = (source, slots) => source.replace("capacity + 1", slots);
const COUNTERS = `
class Ring {
  head = 0;
  tail = 0;
  constructor(capacity) { this.capacity = capacity; this.items = new Array(capacity); }
  isEmpty() { return this.head === this.tail; }
  peek() { return this.isEmpty() ? undefined : this.items[this.head % this.capacity]; }
  dequeue() { return this.isEmpty() ? undefined : this.items[this.head++ % this.capacity]; }
  enqueue(item) {
    if (this.tail - this.head === this.capacity) return false;
    this.items[this.tail++ % this.capacity] = item;
    return true;
  }
}
export const createQueue = (capacity) => new Ring(capacity);`;
const MINUS_ONE = `
class Ring {
  front = -1;
  rear = -1;
  constructor(capacity) { this.items = new Array(capacity); }
  isEmpty() { return this.front === -1; }
  peek() { return this.items[this.front]; }
  dequeue() {
    const first = this.peek();
    if (this.front === this.rear) this.front = this.rear = -1;
    else this.front = (this.front + 1) % this.items.length;
    return first;
  }
  enqueue(item) {
    const next = (this.rear + 1) % this.items.length;
    if (next === this.front) return false;
    this.items[(this.rear = next)] = item;
    this.front = Math.max(this.front, 0);
    return true;
  }
}
export const createQueue = (capacity) => new Ring(capacity);`;
const A_RING = "9 of 9 checks passed. It is a ring.";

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

  it("may have 5,000 slots, and a namespace that holds only types", async () => {
    const types =
      "namespace Kinds {\n  // A slot.\n  export type Slot = number;\n}\n// namespace Old { let a; }";
    const page = await trying(() => `${types}\n${sized(RING, "5000")}`);
    await soon(() => summary(page)).toBe(A_RING);
  });

  it("may count up for ever, and has each mark drawn at its remainder", async () => {
    const page = await trying(() => COUNTERS);
    await soon(() => summary(page)).toBe(A_RING);
    const tail = () => page.locator(".pointer", { hasText: "tail" }).getAttribute("style");
    const head = () => page.locator(".pointer", { hasText: "head" }).getAttribute("style");
    const atDeal = [await head(), await tail()];
    expect(await table(page)).toContain("head = 0 and tail = 48. On the piles");
    await page.getByRole("slider").fill("48");
    expect(await table(page)).toMatch(/head = 48 and tail = \d+\. On the piles/);
    expect(await head()).toBe(atDeal[0]);
    expect(await tail()).not.toBe(atDeal[1]);
  });

  it("may mark that it is empty with -1, and gets no warning for it", async () => {
    const page = await trying(() => MINUS_ONE);
    await soon(() => summary(page)).toBe(A_RING);
    await page.getByRole("slider").press("End");
    expect(await table(page)).toContain("front = -1 and rear = -1. On the piles");
  });

  it("may log in every call, of which the first hundred are shown", async () => {
    const page = await trying(() => "");
    const lines = [];
    page.on("console", (line) => lines.push(line.text()));
    await editor(page).fill(RING.replace("enqueue(item: T): boolean {", "$& console.log(item);"));
    await button(page, "Check and play").click();
    await soon(() => summary(page)).toBe(A_RING);
    await soon(() => lines.length).toBe(100);
  });

  it("is paused by Space, after Check and play by keyboard", async () => {
    const page = await open("solitaire?seed=1", {}, stoppedClock);
    await button(page, "Your own queue").click();
    await button(page, "Check and play").press("Space");
    await button(page, "Pause").waitFor();
    await page.clock.runFor(500);
    await page.keyboard.press("Space");
    await button(page, "Play").waitFor();
    await shows(page, "The 9 of copas went to the back");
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
    ["is a long line", sized(NEVER_WRAPS, "5000"), "i <= 5001", "grew from 5000 slots to 5001"],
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

  it.each([
    ["is hidden", RING.replaceAll(/(?<=this\.| {2})info\b/g, "#info"), "not in a #private one"],
    ["is too long", sized(NEVER_WRAPS, "100000"), "at most 10000 slots. Size the array"],
  ])("is not said to pass if its array %s, and is told how to show it", async (_, source, how) => {
    const page = await trying(() => source);
    await soon(() => summary(page)).toBe(
      "It is a queue, but the page cannot tell whether it is a ring.",
    );
    await shows(page, how);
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
      ["\nmissing(); \n// module.exports", "Line 2: ReferenceError"],
      [
        "\nexport namespace A.B {\n  export const n = 1;\n}",
        "Line 2: The page cannot run a namespace",
      ],
      ["\n\nmodule.exports = {};", "Line 3: The page runs one module"],
      ['import { A } from "./a.js";\nnew A();', "with no import, require or module.exports"],
      ['const fs = require("fs");', "Line 1: The page runs one module"],
      ['export * from "denque";', "with no import, require or module.exports"],
      ["exports.createQueue = () => 1;", "Line 1: The page runs one module"],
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

  it("loses nothing to Example, an edit and Example again, nor what an earlier release set aside", async () => {
    const page = await open("solitaire");
    await page.evaluate(() => localStorage.setItem("tapete.queue.aside", "// Old."));
    await page.reload();
    await button(page, "Your own queue").click();
    for (const source of ["// Mine.", "// The example, edited."]) {
      await editor(page).fill(source);
      await button(page, "Example").click();
    }
    await page.reload();
    await button(page, "Your own queue").click();
    for (const source of [
      "// The example, edited.",
      "// Mine.",
      "// Old.",
      "// The example, edited.",
    ]) {
      await button(page, "Back to my code").click();
      expect(await editor(page).inputValue()).toBe(source);
    }
  });

  it("shows the code that another tab has stored", async () => {
    const page = await open("solitaire");
    await button(page, "Your own queue").click();
    const newer = await openBeside(page, "solitaire");
    await newer.evaluate(() => localStorage.setItem("tapete.queue", "// Newer."));
    await soon(() => editor(page).inputValue()).toBe("// Newer.");
  });
});
