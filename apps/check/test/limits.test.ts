import { beforeAll, describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { checked, DOUBLE, folderOf, open, pageOf } from "./browser.js";

describe.runIf(HAS_PYTHON)("work that runs wild", () => {
  let page;
  let starts = 0;
  beforeAll(async () => {
    page = await open(pageOf(folderOf(DOUBLE)), {}, (it) => it.on("worker", () => starts++));
  });
  const run = (body) =>
    checked(page, { "double.py": `def double(n):\n    ${body.replaceAll("\n", "\n    ")}\n` });

  it("never restarts Python for right work", async () => {
    expect(await run("return n + n")).toMatch("Score: 10.00");
    expect(await run("return n * 2")).toMatch("Score: 10.00");
    expect(starts).toBe(1);
  });

  it.each([
    ["catches everything", "while True:\n try: print(n)\n except: pass", /never returned/],
    ["recurses", "return double(n)", /RecursionError.*line 2/s],
    [
      "recurses in __str__",
      "class A:\n def __str__(self): return str(self)\nstr(A())",
      /RecursionError.*line 3/s,
    ],
    ["fills a list", "xs = []\nwhile True: xs.append('x' * 10**7)", /MemoryError.*line 3/s],
    ["fills a file", "f = open('f', 'w')\nwhile True: f.write('x' * 10**6)", /wrote over 32 MiB/],
    ["ends the process", "import os\nos._exit(3)", /exit status 3/],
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

  it("does not count sleep as work", async () => {
    expect(await run("import time\ntime.sleep(5.5)\nreturn 2 * n")).toMatch("Score: 10.00");
  });

  it("forgets what faulty work did to Python's own modules", async () => {
    expect(await run("import math\nmath.pi = 3")).toMatch("Score: 0.00");
    expect(await run("import math\nreturn round(math.pi * 100) - 306")).toMatch("Score: 10.00");
  });
});
