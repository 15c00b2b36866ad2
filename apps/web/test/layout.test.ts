import { describe, expect, it } from "vitest";
import { button, open, soon, stoppedClock } from "./browser.js";
import { PHONE } from "./touch.js";

const WINDOWS = [
  { name: "a projector at 150%", width: 853, height: 480 },
  { name: "a phone on its side", width: 844, height: 390 },
  { name: "Moodle's frame", width: 880, height: 601 },
  { name: "a phone", width: 360, height: 640 },
];

/** The picture, its status and its buttons, where any part of them is outside the window. */
const outOfSight = (page) =>
  page
    .getByRole("main")
    .locator(".stage :is(.table, .plane, [role=status], button, input, li)")
    .evaluateAll((nodes) =>
      nodes.flatMap((node) => {
        const { top, left, bottom, right, height } = node.getBoundingClientRect();
        const isSeen = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
        return isSeen && height > 0 ? [] : [node.outerHTML.slice(0, 80)];
      }),
    );

/** In pixels on the screen, whatever the scale of the picture that it is in. */
const smallestLabel = (page) =>
  page.locator("svg text:visible").evaluateAll((labels) =>
    Math.min(
      ...labels.map((label) => {
        const { a, b } = label.getScreenCTM();
        return parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b);
      }),
    ),
  );

describe.each(["solitaire", "memory", "squares"])("the %s screen", (screen) => {
  it("fits every window, with no label under 11 px", async () => {
    const page = await open(screen, { reducedMotion: "reduce" });
    if (screen === "solitaire") await page.getByRole("slider").fill("66");
    if (screen === "memory") for (const most of ["6 × 6", "4"]) await button(page, most).click();
    for (const { name, ...size } of WINDOWS) {
      await page.setViewportSize(size);
      await page.evaluate(() => scrollTo(0, 0));
      await soon(() => outOfSight(page), name).toEqual([]);
      await soon(() => smallestLabel(page), name).toBeGreaterThanOrEqual(11);
    }
  });

  it("follows the browser's text size, and does not scroll sideways at twice the usual", async () => {
    const page = await open(screen, { viewport: { width: 360, height: 640 } });
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await soon(() => page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("30px");
    if (screen === "solitaire") await button(page, "Your own queue").click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

describe.each(WINDOWS)("in $name", ({ width, height }) => {
  const viewport = { width, height };

  it("the table and its buttons are in sight after Check and play, and Pause is on one line", async () => {
    const page = await open("solitaire", { viewport }, stoppedClock);
    await button(page, "Your own queue").click();
    await button(page, "Check and play").click();
    await button(page, "Pause").waitFor();
    await soon(() => outOfSight(page)).toEqual([]);
    const lines = await button(page, "Pause").evaluate((node) => {
      node.style.fontSize = "1.3em";
      const text = new Range();
      text.selectNodeContents(node);
      return text.getClientRects().length;
    });
    expect(lines).toBe(1);
  });

  it("the fields show all of -1400", async () => {
    const page = await open("squares", { viewport });
    for (const field of await page.getByRole("textbox").all()) {
      await field.fill("-1400");
      expect(await field.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
    }
  });
});

it.each([
  ["solitaire", "Linked"],
  ["memory", "3 × 4"],
  ["memory", "New game"],
  ["squares", "Example 2"],
])("brings the %s picture into a phone's view after %s", async (screen, name) => {
  const page = await open(screen, PHONE);
  await button(page, name).evaluate((node) => node.scrollIntoView());
  expect(await outOfSight(page)).not.toEqual([]);
  await button(page, name).tap();
  await soon(() => outOfSight(page)).toEqual([]);
});

it("marks the chosen option, screen and player in forced colours", async () => {
  const page = await open("memory", { forcedColors: "active" });
  const looksOf = (selector, property) =>
    page
      .locator(selector)
      .evaluateAll((nodes, name) => nodes.map((node) => getComputedStyle(node)[name]), property);
  for (const [selector, property] of [
    ["[aria-label='Rows and columns'] button", "backgroundColor"],
    ["nav a", "textDecorationLine"],
    [".scores li", "backgroundColor"],
  ])
    expect(new Set(await looksOf(selector, property)).size, selector).toBe(2);
});
