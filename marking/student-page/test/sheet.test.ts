import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { button, checked, code, DOUBLE, folderOf, goBack, pageOf, result } from "./browser.js";
import { ROOT, soon, tabs, visit, write } from "./browser.js";

const SHEET = join(ROOT, "examples/sheet");
const solution = (name) => readFileSync(join(SHEET, "solution", name), "utf8");

describe.runIf(HAS_PYTHON)("the page", () => {
  it("shows a sheet one exercise at a time", async () => {
    const page = await visit(pageOf(SHEET), { viewport: { width: 1366, height: 768 } });
    const list = page.locator("#exercises button");
    const states = async () =>
      (await list.allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
    const statement = page.locator("#statement");
    expect(await statement.innerText()).toMatch(/^A duration.*Hand in four files/s);
    expect(await statement.locator(".example pre").first().innerText()).toMatch(
      /^Minutes: \d+\n\d+ h/,
    );
    expect(await statement.locator(".example kbd").first().innerText()).toMatch(/^\d+$/);
    expect(await tabs(page)).toEqual(["exercise1.py"]);
    const [asked, written] = [
      await statement.boundingBox(),
      await page.locator("#work").boundingBox(),
    ];
    expect([asked.y, asked.x + asked.width]).toEqual([written.y, written.x]);

    await write(page, "print(1 / 0)");
    await checked(page, { "exercise2.py": solution("exercise2.py") });
    expect(await statement.innerText()).toMatch(/^A parcel/);
    await list.nth(2).click();
    expect(await tabs(page)).toEqual(["exercise3.py", "exercise3.txt"]);
    await write(page, "def initials(name):\n    return name[100]");
    await button(page, "Check").click();
    const text = await result(page);
    expect(text).toMatch(/^Score: 2.50 of 10.*IndexError/s);
    expect(text).not.toMatch(/ZeroDivisionError|exercise[124]/);
    expect(await states()).toEqual([
      "exercise1 0 / 2.5 has faults",
      "exercise2 2.5 / 2.5 passed",
      "exercise3 0 / 2.5 has faults",
      "exercise4 0 / 2.5 not begun",
    ]);
    await list.first().click();
    expect(await result(page)).toMatch(/^Score: 2.50 of 10.*ZeroDivisionError/s);
    expect(await code(page)).toBe("print(1 / 0)");

    await write(page, "# oops");
    await goBack(page, "Only exercise1.py");
    await soon(() => code(page)).toBe("print(1 / 0)");
    await list.nth(2).click();
    expect(await code(page)).toMatch("name[100]");
  });

  it("draws a statement with its HTML as text, and asks for nothing", async () => {
    const markdown = `# Twice *n*
<img src="far.png" onerror="alert(1)"> ![far away](far.png) ![a dot](dot.svg) [x](javascript:alert(1))`;
    const dot = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
    const lab = folderOf({ ...DOUBLE, "given/read me.md": markdown, "given/dot.svg": dot });
    const statement = (await visit(pageOf(lab))).locator("#statement");
    expect(await statement.locator("h1 em").innerText()).toBe("n");
    expect(await statement.innerText()).toMatch('<img src="far.png" onerror="alert(1)"> far away');
    expect(await statement.locator("a").count()).toBe(0);
    await soon(() => statement.locator("img").evaluate((img) => img.naturalWidth)).toBe(7);
  });
});
