import { describe, expect, it } from "vitest";
import { button, open, shows, soon } from "./browser.js";

const yielded = (page) => page.locator(".yielded code").allTextContents();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function opening(contents) {
  const page = await open("squares");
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
    await button(page, "Show all 11").click();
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

describe("a CSV file", () => {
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
    await page.getByLabel("--decimal").selectOption("comma");
    await soon(() => yielded(page)).toEqual(["Punt2D(1200, 0)"]);
  });
});
