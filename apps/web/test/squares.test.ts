import { describe, expect, it } from "vitest";
import { button, open, shows, soon } from "./browser.js";
import { middleOf, PHONE, slide } from "./touch.js";

const yielded = (page) => page.locator(".yielded code").allTextContents();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

const point = (page) => Promise.all(["x", "y"].map((name) => field(page, name).inputValue()));
const pin = (page) => middleOf(page.locator(".pin"));
/** Where the first square is drawn, which tells where the view is. */
const drawn = (page) =>
  page
    .locator(".square rect")
    .first()
    .evaluate((rect) => rect.getBoundingClientRect().toJSON())
    .then(({ x, width }) => ({ x: Math.round(x), side: Math.round(width) }));
const side = async (page) => (await drawn(page)).side;

/** Opens the exercise's squares, and waits for the picture to have measured itself. */
async function measured(options) {
  const page = await open("squares", options);
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  return page;
}

async function opening(contents, options) {
  const page = await measured(options);
  const file = { name: "q.csv", mimeType: "text/csv", buffer: Buffer.from(contents) };
  await page.getByLabel("Open a CSV file").setInputFiles(file);
  return page;
}

describe("the squares", () => {
  it("give the exercise's three answers, and light up as many", async () => {
    const page = await open("squares");
    const answers = ["9, 2|5, -2|1, 6|-3, 4|6, 1", "5, -2|1, 6|-3, 4|6, 1", "1, 6"];
    for (const [place, answer] of answers.entries()) {
      await button(page, `Example ${place + 1}`).click();
      const vertices = answer.split("|").map((vertex) => `Punt2D(${vertex})`);
      expect(await yielded(page)).toEqual(vertices);
      expect(await page.locator(".match").count()).toBe(vertices.length);
    }
  });

  it("follow a drag, the arrow keys and the area's slider", async () => {
    const page = await open("squares");
    await button(page, "Show all").click();
    await page.locator(".pin").dragTo(page.locator(".square rect").last(), { force: true });
    await page.getByRole("slider").fill("8");
    await soon(() => yielded(page)).toEqual(["Punt2D(67, 12)"]);
    await page.getByRole("slider").fill("9");
    expect(await yielded(page)).toEqual([]);

    await field(page, "y").fill("-3");
    await page.getByRole("application").press("ArrowUp");
    expect(await field(page, "y").inputValue()).toBe("-2");
  });
});

describe("the view", () => {
  it("follows the wheel, a drag, the buttons and the keys, and none of them moves the point", async () => {
    const page = await measured();
    const first = await drawn(page);
    await page.mouse.click(200, 200, { button: "right" });
    await page.mouse.down();
    await page.mouse.move(260, 200, { steps: 3 });
    await page.mouse.up();
    await soon(() => drawn(page)).toEqual({ ...first, x: first.x + 60 });
    await page.keyboard.press("Shift+ArrowRight");
    await soon(() => drawn(page)).toEqual(first);

    await button(page, "Zoom out").click();
    await soon(() => side(page)).toBeLessThan(first.side);
    await page.getByRole("application").press("+");
    await soon(() => drawn(page)).toEqual(first);
    await page.mouse.move(200, 200);
    await page.mouse.wheel(0, 200);
    await soon(() => side(page)).toBeLessThan(first.side);
    expect(await point(page)).toEqual(["14", "7"]);

    await button(page, "Example 1").click();
    await soon(() => drawn(page)).toEqual(first);
  });

  it("follows a pinch, even from the point, and leaves a swipe to scroll the page", async () => {
    const page = await measured(PHONE);
    const first = await side(page);
    const [x, y] = await pin(page);
    await slide(page, { from: [x, y], by: [-40, 0] }, { from: [x - 150, y], by: [40, 0] });
    await soon(() => side(page)).toBeLessThan(first / 1.5);
    await slide(page, { from: [60, 400], by: [0, -200] });
    await soon(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect(await point(page)).toEqual(["14", "7"]);
  });

  it("follows a drag and a pinch after any amount of zooming in and showing all", async () => {
    const page = await measured({ ...PHONE, isMobile: false });
    const plane = page.getByRole("application");
    for (let round = 0; round < 14; round++) {
      await plane.evaluate((node) => {
        const notch = { deltaY: -2400, clientX: 100, clientY: 200, cancelable: true };
        for (let count = 0; count < 20; count++) node.dispatchEvent(new WheelEvent("wheel", notch));
      });
      // A turn of the wheel ends once it has rested.
      await page.waitForTimeout(200);
      await button(page, "Show all").click();
    }
    const all = await drawn(page);
    await page.mouse.move(100, 120);
    await page.mouse.down();
    await page.mouse.move(160, 120, { steps: 3 });
    await page.mouse.up();
    await soon(() => drawn(page)).toEqual({ ...all, x: all.x + 60 });
    await slide(page, { from: [150, 120], by: [-40, 0] }, { from: [190, 120], by: [40, 0] });
    await soon(() => side(page)).toBeGreaterThan(2 * all.side);
  });

  it("outlives two fingers on one pixel, and a step past the largest number", async () => {
    const page = await measured(PHONE);
    const first = await drawn(page);
    await slide(page, { from: [100, 120], by: [30, 0] }, { from: [100, 120], by: [30, 0] });
    expect(await drawn(page)).toEqual(first);
    await button(page, "Zoom in").tap();
    await soon(() => side(page)).toBeGreaterThan(first.side);
    await button(page, "Zoom in").dblclick();
    await field(page, "x").fill("1.7e308");
    await page.getByRole("application").press("ArrowRight");
    expect(await point(page)).toEqual(["1.7e+308", "7"]);
  });

  it("follows a point that leaves it", async () => {
    const page = await measured();
    await field(page, "x").fill("500");
    const [x, y] = await middleOf(page.getByRole("application"));
    await soon(() => pin(page)).toEqual([expect.closeTo(x, 0), expect.closeTo(y, 0)]);
  });

  it("lets a tap reach the smallest squares when a phone shows them all", async () => {
    const page = await measured(PHONE);
    await field(page, "area").fill("0");
    await button(page, "Show all").tap();
    for (const [place, vertex] of [
      [2, "1, 4"],
      [4, "-27, -5"],
      [10, "67, 12"],
    ]) {
      await page.touchscreen.tap(...(await middleOf(page.locator(".square rect").nth(place))));
      await soon(() => yielded(page)).toContain(`Punt2D(${vertex})`);
    }
  });
});

describe("a field", () => {
  it("shows the number in use after a finger has dragged the point", async () => {
    const page = await measured(PHONE);
    await field(page, "y").fill("8");
    await slide(page, { from: await pin(page), by: [0, -100] });
    await shows(page, "new Punt2D(14, 17)");
    expect(await point(page)).toEqual(["14", "17"]);
  });

  it("takes a decimal comma, which an arrow key along the other axis keeps", async () => {
    const page = await measured();
    await field(page, "x").pressSequentially("x");
    await shows(page, "Not a number: using 14");
    await field(page, "x").fill("15,5");
    await page.getByRole("application").press("ArrowUp");
    expect(await point(page)).toEqual(["15.5", "8"]);
  });
});

describe("a CSV file", () => {
  it("is drawn in its own colours on light paper, and filled only where it says", async () => {
    const text = "x,y,mida,color,ple\n0,0,4,#000000,no\n1,1,4,#ff0000,yes";
    const page = await opening(text, { colorScheme: "dark", reducedMotion: "reduce" });
    await shows(page, "2 of 2 match");
    const inks = await page
      .locator(".square rect")
      .evaluateAll((rects) =>
        rects
          .map((rect) => getComputedStyle(rect))
          .map(({ fill, fillOpacity }) => [fill, fillOpacity]),
      );
    expect(inks).toEqual([
      ["rgb(0, 0, 0)", "0"],
      ["rgb(255, 0, 0)", "0.55"],
    ]);
    expect(
      await page.locator(".paper").evaluate((node) => getComputedStyle(node).backgroundColor),
    ).toBe("rgb(255, 253, 248)");
  });

  it("has far-flung squares drawn large enough to see", async () => {
    const page = await opening("x,y,mida\n-1400,0,1\n9000,5000,2", PHONE);
    await shows(page, "of 2 match");
    expect(await side(page)).toBeGreaterThanOrEqual(7);
    const { strokeOpacity, strokeDasharray } = await page
      .locator(".square rect")
      .first()
      .evaluate((rect) => ({ ...getComputedStyle(rect) }));
    expect([strokeOpacity, strokeDasharray]).toEqual(["1", "none"]);
  });

  it("has its fault cleared by an example", async () => {
    const page = await opening("x,y,mida\n");
    await shows(page, "q.csv");
    await button(page, "Example 2").click();
    expect(await page.getByRole("main").innerText()).not.toMatch(/q\.csv|Decimal mark/);
  });

  it("is read as Excel saves it, with a title and decimal commas in UTF-16", async () => {
    const text = "\uFEFFPatis\r\nx\ty\tmida\r\n-4,5\t2\t10\r\n";
    const page = await opening(Buffer.from(text, "utf16le"));
    await soon(() => yielded(page)).toEqual(["Punt2D(-4.5, 2)"]);
  });

  it.each([
    ["a cell that is no number", "x,y,mida\n0,0,<b>", 'q.csv: line 2, column mida: "<b>"'],
    ["no squares", "x,y,mida\n", "q.csv: The input has no squares"],
    ["too many", "0,0,1\n".repeat(2001), "Cannot draw more than 2,000 squares"],
    ["too wide a span", "-1e308,0,1\n1e308,0,1", "Cannot draw squares that span more than"],
  ])("is refused for %s, and the picture stays", async (_, contents, message) => {
    const page = await opening(contents);
    await shows(page, message);
    expect(await page.locator(".square").count()).toBe(11);
  });

  it("with an ambiguous number is read once the mark is chosen", async () => {
    const page = await opening("x;y;mida\n1.200;0;1");
    await shows(page, "q.csv: line 2, column x");
    await shows(page, "say which mark is the decimal one in the menu below");
    await page.getByLabel("Decimal mark").selectOption("comma");
    await soon(() => yielded(page)).toEqual(["Punt2D(1200, 0)"]);
  });
});
