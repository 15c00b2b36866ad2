import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "tapete-"));
const executablePath =
  process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
/** What a page has thrown or asked for. */
const troubles = [];

afterAll(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
  expect(troubles).toEqual([]);
});

export function tapete(...args) {
  const command = [`${ROOT}marking/command/test/main.cjs`, ...args];
  return spawnSync(process.execPath, command, { encoding: "utf8" });
}

/** Writes files, by their paths, in a new folder. */
export function folderOf(files = {}) {
  const folder = join(mkdtempSync(join(scratch, "files-")), "lab");
  mkdirSync(folder);
  return writeIn(folder, files);
}

export function writeIn(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** The address of a new page for a lab. */
export function pageOf(lab, ...options) {
  const file = join(folderOf(), "page.html");
  expect(tapete("lab", "page", lab, file, ...options)).toMatchObject({ status: 0 });
  return pathToFileURL(file).href;
}

/** Opens an address in a browser of its own, with nothing stored. */
export async function open(address, options = {}, prepare = () => undefined) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(200_000);
  context.on("weberror", (thrown) => troubles.push(thrown.error().message));
  context.on("request", (request) => {
    if (!/^(blob:|data:|file:.*\.html$)/.test(request.url())) troubles.push(request.url());
  });
  const page = await context.newPage();
  await prepare(page);
  await page.goto(address);
  return page;
}

/** The same, until the end of one test. */
export async function visit(...how) {
  const page = await open(...how);
  onTestFinished(() => page.context().close());
  return page;
}

export const soon = (read) => expect.poll(read, { timeout: 60_000 });
export const editor = (page) => page.locator(".cm-content");
export const code = (page) =>
  editor(page).evaluate((lines) => [...lines.children].map((line) => line.textContent).join("\n"));
export const tabs = (page) => page.getByRole("tab").allInnerTexts();

export async function write(page, text) {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(text);
}

export async function downloaded(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  return [file.suggestedFilename(), readFileSync(await file.path())];
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Chooses files, given by their names, as a student does with Open files. */
export function choose(page, files) {
  const chosen = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(contents),
  }));
  return page.locator("input[type=file]").setInputFiles(chosen);
}

/** Waits for the check that is under way, and gives its text. */
export async function result(page) {
  await page.locator("[data-status=idle]").waitFor();
  expect(await page.getByRole("alert").textContent()).toBe("");
  return page.locator("#mark").innerText();
}

export async function checked(page, files) {
  await choose(page, files);
  return result(page);
}

/** Goes back to the newest version whose label holds some text. */
export async function goBack(page, name) {
  await button(page, "Go back").click();
  await page.locator("#versions").getByRole("button", { name }).first().click();
}

/** A lab of one example, which a page checks in no time. */
export const DOUBLE = {
  "solution/double.py": "def double(n):\n    return 2 * n\n",
  "tests/double.txt": ">>> from double import double\n>>> double(4)\n8\n",
};
