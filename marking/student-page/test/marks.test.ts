// The page and `tapete lab check` must give the same score and the same checks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { checked, folderOf, goBack, open, pageOf, ROOT, tapete } from "./browser.js";

function solutionOf(lab) {
  const folder = join(ROOT, "labs", lab, "solution");
  const read = (name) => [name, readFileSync(join(folder, name), "utf8")];
  return Object.fromEntries(readdirSync(folder).map(read));
}

/** The status and the title of each check that is listed, from one exercise after another. */
async function checksIn(page) {
  const checks = [];
  for (const exercise of await page.locator("#exercises button").all()) {
    await exercise.dispatchEvent("click");
    const read = (rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent));
    checks.push(...(await page.locator("#mark tr").evaluateAll(read)));
  }
  return checks;
}

/** The page lists neither a ban that was kept, nor the wording of wrong answers. */
function isListed({ id, status, weight }, checks) {
  if (!id.endsWith(".wording")) return weight > 0 || status !== "passed";
  return checks.every((check) => check.id === id || check.status === "passed");
}

/** `lab` is a built-in lab's name, or a lab's files. Each work has its score, or `review`. */
function agrees(name, lab, works) {
  describe.runIf(HAS_PYTHON)(name, () => {
    let page;
    let handout = lab;
    beforeAll(async () => {
      const folder = typeof lab === "string" ? lab : folderOf(lab);
      if (folder !== lab) tapete("lab", "starter", folder, (handout = folderOf()));
      page = await open(pageOf(folder));
      return () => page.close();
    });

    it.each(works)("%s gets %s", async (_, expected, files) => {
      await goBack(page, "The starter");
      const text = await checked(page, files);
      const inPage = await checksIn(page);

      const command = ["lab", "check", handout, folderOf(files)];
      const { score, checks } = JSON.parse(tapete(...command, "--json").stdout);
      const listed = checks.filter((check) => isListed(check, checks));
      expect(inPage).toEqual(listed.map(({ status, title }) => [status, title]));
      expect(checks.some(({ status }) => status === "review") ? "review" : score).toBe(expected);
      if (expected !== "review") expect(text).toMatch(`Score: ${score.toFixed(2)} of 10`);
      expect(text.includes("your real mark may differ")).toBe(handout !== lab);
    });
  });
}

const { "memory.py": MEMORY } = solutionOf("memory");
const memory = (text) => ({ "memory.py": text });

agrees("the memory lab", "memory", [
  ["an index that is off by one", 7.58, memory(MEMORY.replace("s[j]", "s[j + 1]"))],
  ["a file that does not load", 0, memory(MEMORY.replace("class Memory:", "class Memory"))],
  ["test code that asks for input", 10, memory(`${MEMORY}\nwhile input() != "q":\n    pass\n`)],
  ["an import of Windows's", 10, memory(`import msvcrt\n${MEMORY}`)],
  ["a file with another name", 10, { "practica 2.py": MEMORY }],
  ["a second download, in CRLF", 10, { "Memory (1).py": MEMORY.replaceAll("\n", "\r\n") }],
  ["a byte order mark", 10, memory(`\uFEFF${MEMORY}`)],
  ["UTF-16", 10, memory(Buffer.from(`\uFEFF${MEMORY}`, "utf16le"))],
  ["two different files", "review", { "memory.py": MEMORY, "memory (1).py": `${MEMORY}x = 1` }],
]);

const GEOMETRY = solutionOf("geometry");
const inLatin1 = (start) => ({
  ...GEOMETRY,
  "quadrat.py": Buffer.from(start + GEOMETRY["quadrat.py"], "latin1"),
});

agrees("the geometry lab", "geometry", [
  ["Latin-1", "review", inLatin1("")],
  ["Latin-1 that says so", 10, inLatin1("# coding: latin-1\n")],
]);

const STATS = "def middle(xs):\n    return sorted(xs)[len(xs) // 2]\n";

agrees(
  "examples with no import, and a ban",
  {
    "solution/stats.py": STATS,
    "tests/stats.txt": ">>> middle([3, 1, 2])\n2\n",
    "hidden/stats.txt": ">>> middle([7])\n7\n",
    "lab.yaml": "version: 1\nforbid:\n  stats: [median]\n",
  },
  [
    ["work with a helper file", 10, { "stats.py": "from mine import middle", "mine.py": STATS }],
    ["a forbidden import", 5, { "stats.py": "from statistics import median as middle" }],
  ],
);

const SUMS = `def half(n):
    """
    >>> half(4)
    2.0
    """
    return n / 2

def twice(n):
    """
    >>> twice(4)
    8
    """
    return 2 * n
`;

agrees("docstrings", { "solution/sums.py": SUMS }, [
  ["an edited docstring", 5, { "sums.py": SUMS.replace("2.0", "2").replace("n / 2", "n // 2") }],
]);

const GREET = `import sys
name = input("Name: ")
with open(sys.argv[1], "w") as file:
    file.write(open("motto.txt").read().upper())
print(f"Hello, {name}.")
`;

agrees(
  "a program",
  {
    "solution/greet.py": GREET,
    "given/motto.txt": "carpe diem\n",
    "tests/1.in": "Núria\n",
    "tests/1.args": "out.txt\n",
  },
  [
    ["another name", 10, { "ex1.py": GREET }],
    [
      "reading open(0)",
      10,
      { "greet.py": GREET.replace('input("Name: ")', "open(0).read()[:-1]") },
    ],
    ["clearing the screen", 10, { "greet.py": `import os\nos.system("clear")\n${GREET}` }],
    ["writing to open(1)", 10, { "greet.py": GREET.replace('.")', '.", file=open(1, "w"))') }],
    ["a slip of wording", 9, { "greet.py": GREET.replace("Hello", "hello") }],
    ["a wrong file", 0, { "greet.py": GREET.replace(".upper()", "") }],
    ["a flood", 0, { "greet.py": "while True:\n    print(1)\n" }],
  ],
);

const LEAP = "def leap(year):\n    return year % 4 == 0 and year != 1900\n";

agrees(
  "unit tests",
  {
    "solution/src/leap.py": LEAP,
    "tests/test_leap.py": `import unittest
from src.leap import leap

class Leap(unittest.TestCase):
    def test_fourth(self):
        self.assertIs(leap(1996), True)

    def test_century(self):
        self.assertIs(leap(1900), False)
`,
  },
  [
    ["right work", 10, { "leap.py": LEAP }],
    ["a test that fails", 5, { "leap.py": LEAP.replace("1900", "0") }],
    [
      "a test that hangs",
      5,
      { "leap.py": LEAP.replace(":\n", ":\n    while year == 1900: pass\n") },
    ],
  ],
);
