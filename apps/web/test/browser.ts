import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

export const BUILT = new URL("../dist/index.html", import.meta.url);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? chromiumOnPath() });
afterAll(() => browser.close());

function chromiumOnPath() {
  try {
    return execSync("command -v chromium", { encoding: "utf8" }).trim();
  } catch (cause) {
    throw new Error("Cannot find chromium: install it, or set CHROMIUM to its path", { cause });
  }
}

/** Opens the built file. The test fails if the page throws, logs an error or asks for anything. */
export async function open(hash, options = {}, prepare = () => undefined) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (line) => line.type() === "error" && troubles.push(line.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(BUILT.href) && !/^(blob|data):/.test(url)) troubles.push(url);
  });
  onTestFinished(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
  await prepare(page);
  await page.goto(`${BUILT}#${hash}`);
  await page.getByRole("main").waitFor();
  return page;
}

/** Opens another tab of the same browser. */
export async function openBeside(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(`${BUILT}#${hash}`);
  return tab;
}

/** Prepares a page whose timers run only when the test calls `page.clock.runFor`. */
export async function stoppedClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits for what `read` gives to meet an expectation. */
export const soon = (read, message) => expect.poll(read, { timeout: 30_000, message });

/** Waits for the screen on show to hold some text. */
export const shows = (page, text) => soon(() => page.getByRole("main").innerText()).toContain(text);
