import { beforeAll, describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { button, folderOf, open, pageOf, result, soon, write } from "./browser.js";

const LAB = {
  "solution/greet.py": "import sys\nprint(sys.argv[1], input())\n",
  "given/motto.txt": "carpe diem",
  "tests/1.in": "Núria\n",
  "tests/1.args": "'Bon dia'\n",
};

let address;
let page;

function openWith(script) {
  beforeAll(async () => {
    address ??= pageOf(folderOf(LAB));
    page = await open(address, {}, (blank) => blank.addInitScript(script));
    return () => page.close();
  });
}

const output = () => page.locator("#output").textContent();
const marked = () => page.locator(".cm-line.faulty").allInnerTexts();
const type = (line) =>
  page
    .locator("#keyboard")
    .fill(line)
    .then(() => page.keyboard.press("Enter"));

async function run(text) {
  await write(page, text);
  await button(page, "Run").click();
}

async function ending() {
  await page.locator("#ending:not(:empty)").waitFor();
  return page.locator("#ending").innerText();
}

function takesInput() {
  it("takes a line at each input(), whatever the program catches or draws", async () => {
    await run(`import random, sys
secret = random.random()
print(secret)
while True:
    try:
        n = int(input("Número: "))
        break
    except:
        print("No")
print(2 * n, secret, sys.stdin.read().split())`);
    for (const line of ["dos", "21", "a\nb"]) await type(line);
    await button(page, "End of input").click();
    expect(await ending()).toMatch("has ended");
    expect(await output()).toMatch(
      /^(0\.\d+)\nNúmero: dos\nNo\nNúmero: 21\na\nb\n42 \1 \['a', 'b'\]\n$/,
    );
  });

  it("stops while it waits for a line", async () => {
    await run("x = 1\ninput('?')");
    await page.locator("#keyboard").waitFor();
    await button(page, "Stop").click();
    expect(await ending()).toMatch("Stopped");
    expect(await page.locator("#keyboard").isVisible()).toBe(false);
  });
}

describe.runIf(HAS_PYTHON)("Run", () => {
  openWith("");
  takesInput();

  it("has the given files and the arguments, and ends with Python's error, as text", async () => {
    await run(
      "import sys\nprint(sys.argv, open('motto.txt').read(), '<b>')\ndef f():\n  1 / 0\nf()",
    );
    expect(await ending()).toMatch("greet.py, line 4");
    expect(await output()).toMatch(
      /^\['greet.py', 'Bon dia'\] carpe diem <b>\nTraceback.*\n {2}File "greet.py", line 5.*ZeroDivisionError/s,
    );
    expect(await output()).not.toMatch("in_terminal");
    expect(await marked()).toEqual(["  1 / 0"]);

    await run("x = 1\nif x = 2: pass");
    await ending();
    expect([await output(), await marked()]).toEqual([
      expect.stringMatching("SyntaxError"),
      ["if x = 2: pass"],
    ]);
  });

  it("shows output as it comes, and Stop shows where an endless loop was", async () => {
    await run(
      "print('going', end='')\nn = 0\nwhile True: n += 1; n % 500_000 or print('.', end='')",
    );
    await soon(output).toMatch(/^going\.{10}/);
    await button(page, "Stop").click();
    expect(await ending()).toMatch(/Stopped.*line 3/);
  });

  it("stops a flood, of which it keeps the end", async () => {
    await run("import itertools\nfor n in itertools.count(): print(n)");
    await soon(output).toMatch(/\d{6}/);
    await button(page, "Stop").click();
    await ending();
    expect((await output()).length).toBeLessThan(100_000);
  });

  it("leaves nothing for the next run, or for a check", async () => {
    const text = "import math, sys\nprint(math.pi > 3)\nmath.pi = sys.argv = 3";
    for (let runs = 0; runs < 2; runs++) {
      await run(text);
      await ending();
      expect(await output()).toBe("True\n");
    }
    await write(page, `import math\nassert math.pi > 3\n${LAB["solution/greet.py"]}`);
    await button(page, "Check").click();
    expect(await result(page)).toMatch("Score: 10.00");
  });
});

describe.runIf(HAS_PYTHON)("Run, in a browser that cannot suspend Python,", () => {
  openWith("delete WebAssembly.Suspending");
  takesInput();
});
