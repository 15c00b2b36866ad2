import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { button, checked, choose, code, DOUBLE, downloaded, folderOf, goBack } from "./browser.js";
import { pageOf, result, soon, tabs, visit, write } from "./browser.js";

describe.runIf(HAS_PYTHON)("the page", () => {
  let lab;
  let address;
  beforeAll(() => {
    lab = folderOf({ ...DOUBLE, "lab.yaml": "version: 1\ntitle: </script><b>Twice</b> $&\n" });
    address = pageOf(lab);
  });

  it("takes a student from a fault to its mend, by keyboard alone", async () => {
    const page = await visit(address);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    expect(await page.getByRole("heading").innerText()).toBe("</script><b>Twice</b> $&");
    expect(await result(page)).not.toMatch("Score");

    await press(...Array(7).fill("Tab"), "ArrowRight");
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
    const page = await visit(address);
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
    const page = await visit(address);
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
    const page = await visit(pathToFileURL(join(folder, "course.html")).href);
    const inner = page.frameLocator("iframe");
    expect(await inner.getByRole("alert").innerText()).toMatch("not keeping your work");
    await button(inner, "Check").click();
    expect(await inner.locator(".score").innerText()).toBe("Score: 0.00 of 10");
    const size = inner.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(await size).toEqual([880, 601]);
  });
});

it("fits 360 px with Check in reach, in Spanish and in dark colours, and names no F5", async () => {
  const options = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };
  const page = await visit(pageOf("geometry", "--lang", "es"), options);
  await button(page, "Comprobar").click();
  expect(await result(page)).toMatch(/^Nota: 0,00 sobre 10/);
  const [width, colour, top] = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    getComputedStyle(document.body).backgroundColor,
    document.querySelector(".score").getBoundingClientRect().bottom,
  ]);
  expect([width, colour]).toEqual([360, "rgb(22, 27, 25)"]);
  expect(top).toBeLessThan(740);

  await page.locator("#mark > :last-child").scrollIntoViewIfNeeded();
  const onTop = await button(page, "Comprobar").evaluate((check) => {
    const { x, y } = check.getBoundingClientRect();
    return document.elementFromPoint(x + 10, y + 10) === check;
  });
  expect(onTop).toBe(true);
  expect(await page.locator("#statement").innerText()).toMatch(/^La clase Quadrat\n.*escribe/s);
  expect(await code(page)).toMatch(/^"""Un cuadrado con los lados paralelos a los ejes.\n"""/);
  await page.getByRole("tab", { name: "quadrat.txt" }).click();
  expect(await code(page)).toMatch(/^Solo quadrat.results/);
});

describe("a page that cannot start", () => {
  let address;
  beforeAll(() => void (address = pageOf("memory")));

  const saved = (html) => pathToFileURL(join(folderOf({ "page.html": html }), "page.html")).href;
  const UNFIT = "This browser cannot run Python here";

  it("says so if its file is cut short", async () => {
    const html = readFileSync(new URL(address), "utf8");
    const page = await visit(saved(html.slice(0, html.length / 2)));
    await soon(() => page.getByRole("alert").innerText()).toMatch("cut short");
  });

  it.each(["WebAssembly", "DecompressionStream", "Array.prototype.toSorted"])(
    "blames a browser that has no %s",
    async (lack) => {
      const page = await visit(address, {}, (blank) =>
        blank.addInitScript(`delete ${lack.includes(".") ? lack : `window.${lack}`}`),
      );
      await soon(() => page.locator("body").innerText()).toMatch(UNFIT);
      expect(await page.locator("body").innerText()).not.toMatch("damaged");
    },
  );

  it("blames a browser that cannot compile Python, with no wait", async () => {
    const newer = gzipSync(Buffer.from("\0asm\x09\0\0\0")).toString("base64");
    const html = readFileSync(new URL(address), "utf8");
    const page = await visit(saved(html.replace(/(<script id="wasm"[^>]*>)[^<]*/, `$1${newer}`)));
    await soon(() => page.getByRole("alert").innerText()).toMatch(UNFIT);
  });
});
