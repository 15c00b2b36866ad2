import { beforeAll, describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { button, checked, choose, code, DOUBLE, folderOf, open, pageOf, soon } from "./browser.js";

let page;
let starts;

async function openWith(settings) {
  const lab = folderOf({ ...DOUBLE, "lab.yaml": `version: 1\n${settings}` });
  starts = 0;
  page = await open(pageOf(lab), {}, (blank) => blank.on("worker", () => starts++));
  return () => page.close();
}

const run = (body) =>
  checked(page, { "double.py": `def double(n):\n    ${body.replaceAll("\n", "\n    ")}\n` });

describe.runIf(HAS_PYTHON)("the time limit", () => {
  beforeAll(() => openWith("seconds: 0.5"));

  it("ends a loop that prints and catches everything, shows its line, and checks on", async () => {
    const text = await run("while True:\n try: print(n)\n except: pass");
    expect(text).toMatch(/^Score: 0.00 of 10.*never returned.*double.py, line [234]/s);
    expect(await run("return n + n")).toMatch("Score: 10.00");
  });

  it("does not count sleep", async () => {
    expect(await run("import time\ntime.sleep(3)\nreturn 2 * n")).toMatch("Score: 10.00");
  });
});

describe.runIf(HAS_PYTHON)("with time to spare, the page", () => {
  beforeAll(() => openWith("seconds: 20"));

  it("never restarts Python for right work", async () => {
    expect(await run("return n + n")).toMatch("Score: 10.00");
    expect(await run("return n * 2")).toMatch("Score: 10.00");
    expect(starts).toBe(1);
  });

  it.each([
    ["recurses", "return double(n)", /RecursionError.*line 2/s],
    [
      "recurses in __str__",
      "class A:\n def __str__(self): return str(self)\nstr(A())",
      /RecursionError.*line 3/s,
    ],
    ["fills a list", "xs = []\nwhile True: xs.append('x' * 10**7)", /MemoryError.*line 3/s],
    ["fills a file", "f = open('f', 'w')\nwhile True: f.write('x' * 10**6)", /wrote over 32 MiB/],
    ["ends the process", "import posix\nposix._exit(3)", /exit status 3/],
  ])("names the fault of work that %s", async (_, body, diagnosis) => {
    const text = await run(body);
    expect(text).toMatch("Score: 0.00 of 10");
    expect(text).toMatch(diagnosis);
  });

  it.each([
    [
      "more stack",
      "import functools, sys\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda k: k and f(k - 1))\nreturn 2 * n + f(5000)",
      /deeper than a browser allows/,
    ],
    ["a thread", "import threading\nthreading.Thread().start()\nreturn 2 * n", /uses threading/],
  ])("does not mark down work that needs %s", async (_, body, doubt) => {
    const text = await run(body);
    expect(text).toMatch("Score: from 0.00 to 10.00");
    expect(text).toMatch(doubt);
  });

  it("shows what the work printed in a failed example", async () => {
    expect(await run("print('n is', n)\nreturn n")).toMatch(/Got\s+4.*n is 4/s);
  });

  it("stops a check, and checks on", async () => {
    await choose(page, { "double.py": "def double(n):\n    while True: pass\n" });
    await soon(() => code(page)).toMatch("while True");
    await button(page, "Stop").click();
    expect(await page.getByRole("status").innerText()).toMatch("Out of date");
    expect(await run("return n + n")).toMatch("Score: 10.00");
  });

  it("forgets what faulty work did to Python's own modules", async () => {
    expect(await run("import math\nmath.pi = 3")).toMatch("Score: 0.00");
    expect(await run("import math\nreturn round(math.pi * 100) - 306")).toMatch("Score: 10.00");
  });
});
