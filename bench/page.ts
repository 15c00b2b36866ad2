// The student's page, beside a terminal's check of the same work.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import { isInstalled, median, report, TAPETE, timeProcess } from "./measure.js";

const ROUNDS = 7;
/** The milliseconds in which a student reads the output and makes a small change. */
const TO_EDIT = 2000;
const WORK = "labs/memory/solution/memory.py";

export async function page(scratch: string): Promise<void> {
  if (!isInstalled("chromium")) return console.log("page: skipped, chromium is not installed");
  const file = join(scratch, "memory.html");
  timeProcess([...TAPETE, "lab", "page", "memory", file]);
  console.log(`lab page memory: ${statSync(file).size} bytes`);

  const command = [...TAPETE, "lab", "check", "memory", WORK];
  const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
  const rounds: Record<string, number>[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    // Each round has a new browser, so that nothing is cached.
    const browser = await chromium.launch({ executablePath });
    const inPage = await timeChecks(browser, file).finally(() => browser.close());
    if (round > 0) rounds.push({ ...inPage, terminal: timeProcess(command).milliseconds });
  }
  const names = Object.keys(rounds[0]!);
  const times = new Map(names.map((name) => [name, median(rounds.map((each) => each[name]!))]));
  report("page, from opening to a first score", times, ["first", "terminal"]);
  report("page, a later check", times, ["later", "terminal"]);
  report("page, a check after faulty work", times, ["mended", "terminal"]);
  report("page, a later Run to its first output", times, ["run", "terminal"]);
  report("page, the same with no pause between two", times, ["rerun", "terminal"]);
}

async function timeChecks(browser: Browser, file: string): Promise<Record<string, number>> {
  // The policy would refuse the expression that is watched below, at each frame.
  const tab = await browser.newPage({ bypassCSP: true });
  tab.setDefaultTimeout(300_000);
  const choose = (): Promise<void> => tab.locator("input[type=file]").setInputFiles(WORK);
  const check = (): Promise<void> => tab.keyboard.press("Control+Enter");
  async function timeTo(score: string, act: () => Promise<unknown>): Promise<number> {
    const start = performance.now();
    await act();
    await tab.waitForFunction("document.querySelector('[data-status=idle]')");
    const milliseconds = performance.now() - start;
    const said = await tab.locator(".score").innerText();
    if (!said.includes(` ${score} of`)) throw new Error(`The page says ${said}, not ${score}`);
    return milliseconds;
  }

  const first = await timeTo("10.00", () => tab.goto(pathToFileURL(file).href).then(choose));
  const later = await timeTo("10.00", check);
  await tab.getByRole("textbox").fill("class Memory: pass");
  await timeTo("0.00", check);
  const mended = await timeTo("10.00", choose);
  await timeRun(tab, "first");
  const rerun = await timeRun(tab, "second");
  await tab.waitForTimeout(TO_EDIT);
  return { first, later, mended, rerun, run: await timeRun(tab, "third") };
}

async function timeRun(tab: Page, word: string): Promise<number> {
  await tab.getByRole("textbox").fill(`print("${word}")`);
  const start = performance.now();
  await tab.keyboard.press("Control+Shift+Enter");
  await tab.waitForFunction(`document.querySelector("#output").textContent.includes("${word}")`);
  return performance.now() - start;
}
