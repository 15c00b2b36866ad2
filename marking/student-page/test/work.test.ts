// Nothing that a student typed or opened is lost without a way back.
import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { button, checked, choose, code, DOUBLE, downloaded, editor, folderOf } from "./browser.js";
import { goBack, pageOf, result, soon, tabs, visit, write, writeIn } from "./browser.js";

const RIGHT = "def double(n):\n    return n + n  # My own way.\n";
/** What a page of the first release really stored, for a file that was typed and then opened. */
const RELEASED = (path) =>
  `{"files":[["${path}","IyBsJ8O6bHRpbSBpbnRlbnQ="]],"earlier":[{"time":1798698775134,"files":[["${path}","IyBlbCBwcmltZXIgaW50ZW50"]]}]}`;

/** Python never starts in such a page, which spares the tests that do not need it. */
const stalled = (page) =>
  page.context().addInitScript("window.Worker = class { postMessage() {} terminate() {} }");

async function expectUnderGoBack(page, label, text) {
  await goBack(page, label);
  await soon(() => code(page)).toBe(text);
}

describe.runIf(HAS_PYTHON)("the student's work", () => {
  let address;
  beforeAll(() => void (address = pageOf(folderOf(DOUBLE))));

  it("is kept at each check, with its score, and comes back when a file is closed", async () => {
    const page = await visit(address);
    await write(page, RIGHT);
    await page.keyboard.press("Control+Enter");
    await result(page);
    await checked(page, { "wrong lab.py": "def double(n): return 0" });
    expect(await tabs(page)).toEqual(["wrong lab.py", "double.txt"]);
    await button(page, "Close file").click();
    await soon(() => code(page)).toBe(RIGHT);
    expect(await tabs(page)).toEqual(["double.py", "double.txt"]);

    await editor(page).press("Control+a");
    await page.keyboard.press("x");
    await page.reload();
    expect(await code(page)).toBe("x");
    await expectUnderGoBack(page, "10.00 of 10", RIGHT);
    await expectUnderGoBack(page, / 0.00 of 10/, "def double(n): return 0");
  });

  it("is the last file opened for a role, even while Python starts", async () => {
    const page = await visit(address);
    await choose(page, { "first.py": "def double(n): return 0" });
    await soon(() => code(page)).toMatch("return 0");
    expect(await checked(page, { "second.py": RIGHT })).toMatch("Score: 10.00");
    expect(await tabs(page)).toEqual(["second.py", "double.txt"]);
  });

  it("is kept before it is typed over, or deleted a key at a time", async () => {
    const page = await visit(address, {}, stalled);
    await write(page, "x = 1");
    await write(page, "y");
    await page.reload();
    await expectUnderGoBack(page, "double.py", "x = 1");

    await write(page, RIGHT);
    for (let keys = 0; keys < 35; keys++) await page.keyboard.press("Backspace");
    await page.reload();
    await expectUnderGoBack(page, "double.py", RIGHT);
  });

  it("and its undo outlast a second tab, even one that has heard nothing", async () => {
    const page = await visit(address, {}, stalled);
    const [other, deaf] = [await page.context().newPage(), await page.context().newPage()];
    await deaf.addInitScript("addEventListener('storage', (e) => e.stopImmediatePropagation())");
    for (const tab of [other, deaf]) await tab.goto(address).then(() => code(tab));
    await write(page, "# first");
    await soon(() => code(other)).toBe("# first");
    await write(other, "# second");
    await soon(() => code(page)).toBe("# second");
    await editor(page).press("Control+z");
    expect(await code(page)).toBe("# first");
    await page.keyboard.press("Control+z");
    expect(await code(page)).toMatch("is not written yet");

    await write(page, "# only here");
    await soon(() => deaf.evaluate("Object.values(localStorage).join()")).toMatch(
      btoa("# only here"),
    );
    await editor(deaf).press("#");
    await expectUnderGoBack(deaf, "double.py", "# only here");
  });

  it("is shown as soon as it is opened, and is edited without harm", async () => {
    const page = await visit(address, {}, stalled);
    const declared = Buffer.from("# -*- coding: latin-1 -*-\n# año", "latin1");
    await choose(page, { "double.py": declared });
    await soon(() => code(page)).toMatch("# año");
    expect(await page.getByRole("status").innerText()).toMatch("Starting Python");
    expect(await downloaded(page)).toEqual(["double.py", declared]);
    await editor(page).press("Control+End");
    await page.keyboard.type("s");
    expect(String((await downloaded(page))[1])).toBe("# -*- coding: utf-8 -*-\n# años");

    const undeclared = Buffer.from("# año", "latin1");
    await choose(page, { "double.py": undeclared });
    await soon(() => page.locator("#leaving").innerText()).toMatch("is not in UTF-8");
    await editor(page).press("x");
    expect(await downloaded(page)).toEqual(["double.py", undeclared]);

    await goBack(page, "The starter");
    await soon(() => code(page)).toMatch("is not written yet");
    await editor(page).press("Control+End");
    await page.keyboard.insertText("def f(n):\n\tif n:");
    await page.keyboard.type("\npass");
    expect(await code(page)).toMatch(/\n\t\tpass$/);
  });
});

describe.runIf(HAS_PYTHON)("a lecturer's folder", () => {
  it("opens a corrected lab on the work, and the next lab on its starter", async () => {
    const cases = { "tests/main/1.in": "1\n", "tests/main/2.in": "2\n", "tests/main/3.in": "3\n" };
    const lab = folderOf({ ...cases, "solution/main.py": "print(2 * int(input()))\n" });
    const first = pageOf(lab);
    const page = await visit(first, {}, stalled);
    await write(page, "# week 1");

    const added = { "solution/more.py": "print(1)\n", "tests/more/1.in": "" };
    await page.goto(pageOf(writeIn(lab, { "tests/main/3.in": "4\n", ...added })));
    expect(await code(page)).toBe("# week 1");
    await page.locator("#exercises").getByText("more").click();
    expect(await tabs(page)).toEqual(["more.py"]);

    await page.goto(pageOf(writeIn(lab, { "solution/main.py": "print(-int(input()))\n" })));
    expect(await code(page)).toMatch("Write your program here");
    expect(await page.getByText("Your earlier work is under Go back").isVisible()).toBe(true);
    await expectUnderGoBack(page, "main.py", "# week 1");
    await write(page, "# week 2");
    await page.goto(first);
    expect(await code(page)).toBe("# week 1");
  });

  it("still has what the first release's pages stored", async () => {
    const lab = folderOf(DOUBLE);
    const id = createHash("sha256").update(JSON.stringify([realpathSync(lab), ["double.py"]]));
    const stored = {
      [`tapete.lab.${id.digest("hex")}`]: RELEASED("double.py"),
      "tapete.lab.memory": RELEASED("memory.py"),
    };
    const page = await visit(pageOf(lab), {}, stalled);
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await expectUnderGoBack(page, "as an earlier page left it", "# l'últim intent");
    await expectUnderGoBack(page, /double.py · \d/, "# el primer intent");

    await page.goto(pageOf("memory"));
    expect(await code(page)).toBe("# l'últim intent");
    await write(page, "# new");
    expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
  });
});

it("says so where a browser keeps work by the file's path", async () => {
  const address = pageOf("memory");
  for (const [userAgent, notes] of [
    ["Gecko/20100101 Firefox/140.0", 1],
    [undefined, 0],
  ]) {
    const page = await visit(address, { userAgent }, stalled);
    await code(page);
    expect(await page.getByText("by this file's name and folder").count()).toBe(notes);
  }
});
