import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import * as student from "./browser.js";
import { button, checked, choose, DOUBLE, folderOf, goBack, pageOf, result } from "./browser.js";

async function open(...how) {
  const page = await student.open(...how);
  onTestFinished(() => page.context().close());
  return page;
}

const soon = (read) => expect.poll(read, { timeout: 60_000 });
const code = (page) => page.getByRole("textbox").innerText();
const tabs = (page) => page.getByRole("tab").allInnerTexts();

async function write(page, text) {
  await page.getByRole("textbox").press("Control+a");
  await page.keyboard.insertText(text);
}

async function downloaded(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  return [file.suggestedFilename(), readFileSync(await file.path())];
}

describe.runIf(HAS_PYTHON)("the page", () => {
  let lab;
  let address;
  beforeAll(() => {
    lab = folderOf({ ...DOUBLE, "lab.yaml": "version: 1\ntitle: </script><b>Twice</b> $&\n" });
    address = pageOf(lab);
  });

  it("takes a student from a fault to its mend, by keyboard alone", async () => {
    const page = await open(address);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    expect(await page.getByRole("heading").innerText()).toBe("</script><b>Twice</b> $&");
    expect(await result(page)).not.toMatch("Score");

    await press("Tab", "Tab", "Tab", "Tab", "Tab", "ArrowRight");
    expect(await code(page)).toMatch(">>> double(4)");
    await press("ArrowLeft", "Tab", "Control+a");
    await page.keyboard.type("def double(n):\nraise ValueError('<img src=x>')");
    await press("Control+Enter");
    expect(await result(page)).toMatch(/^Score: 0.00 of 10.*ValueError: <img src=x>/s);
    expect(await page.locator(".cm-line.faulty").innerText()).toMatch(/^ {4}raise/);

    await press("Control+Home", "Escape", "Tab", "Tab", "Enter", "Shift+Home");
    await page.keyboard.type("return 2 * n");
    expect(await page.getByRole("status").innerText()).toMatch("Out of date");
    await press("Control+Enter");
    expect(await result(page)).toMatch(/^Score: 10.00 of 10.*Checked with Python 3\.\d+/s);
    expect(await page.locator(".faulty").count()).toBe(0);
  });

  it("keeps work for its own lab, in a corrected page and in another tab too", async () => {
    const page = await open(address);
    const other = await page.context().newPage();
    await other.goto(address);
    await other.getByRole("textbox").waitFor();
    await write(page, "# añadido");
    await soon(() => code(other)).toBe("# añadido");
    await other.close();

    await page.goto(pageOf(folderOf(DOUBLE)));
    expect(await code(page)).toMatch("is not written yet");
    await page.goto(pageOf(lab, "--lang", "ca"));
    expect(await code(page)).toBe("# añadido");
    expect(await button(page, "Comprova").count()).toBe(1);
  });

  it("opens files without losing what they replace, and downloads them as they came", async () => {
    const page = await open(address);
    await write(page, "# typed");
    await choose(page, { "double.ipynb": "{}", "huge.py": "#".repeat(2 ** 20 + 1) });
    expect(await page.getByRole("alert").innerText()).toBe(
      "double.ipynb was not opened: it is not a .py file.\nhuge.py was not opened: it is over 1 MiB.",
    );

    const saved = Buffer.from("# coding: latin-1\r\ndef double(ñ): return 2 * ñ\r\n", "latin1");
    expect(await checked(page, { "mine.py": saved })).toMatch("mine.py is taken for double.py");
    expect(await downloaded(page)).toEqual(["mine.py", saved]);

    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["def double(n): return n"], "double (1).py"));
      dataTransfer.items.add(new File(["x = 1"], "helper.py"));
      const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.querySelector(".cm-content").dispatchEvent(drop);
    });
    expect(await result(page)).toMatch("Score: 0.00");
    expect(await tabs(page)).toEqual(["double (1).py", "helper.py", "double.txt"]);
    const [name, zip] = await downloaded(page);
    expect([name, ...Object.keys(unzipSync(zip))]).toEqual([
      "lab.zip",
      "double (1).py",
      "helper.py",
    ]);

    await page.reload();
    await goBack(page, "double.py");
    await soon(() => code(page)).toBe("# typed");
    await goBack(page, "helper.py");
    await soon(() => code(page)).toBe("def double(n): return n");
  });

  it("fits a frame that may store nothing, says so, and still checks", async () => {
    const frame = `<iframe sandbox="allow-scripts" width="880" height="601" src="page.html"></iframe>`;
    const folder = folderOf({ "course.html": frame, "page.html": readFileSync(new URL(address)) });
    const page = await open(pathToFileURL(join(folder, "course.html")).href);
    const inner = page.frameLocator("iframe");
    expect(await inner.getByRole("alert").innerText()).toMatch("not keeping your work");
    await button(inner, "Check").click();
    expect(await inner.locator(".score").innerText()).toBe("Score: 0.00 of 10");
    const size = inner.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(await size).toEqual([880, 601]);
  });
});

it("fits 360 px, in Spanish and in dark colours", async () => {
  const options = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };
  const page = await open(pageOf("geometry", "--lang", "es"), options);
  await button(page, "Comprobar").click();
  expect(await result(page)).toMatch(/^Nota: 0,00 sobre 10/);
  const [width, colour, top] = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    getComputedStyle(document.body).backgroundColor,
    document.querySelector(".score").getBoundingClientRect().bottom,
  ]);
  expect([width, colour]).toEqual([360, "rgb(22, 27, 25)"]);
  expect(top).toBeLessThan(740);
});

it("says so if its file is cut short", async () => {
  const html = readFileSync(new URL(pageOf("memory")), "utf8");
  const folder = folderOf({ "page.html": html.slice(0, html.length / 2) });
  const page = await open(pathToFileURL(join(folder, "page.html")).href);
  await soon(() => page.getByRole("alert").innerText()).toMatch("cut short");
});
