// What the page then does in a browser is tested in marking/student-page.
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { folder, saved, tapete } from "../../../config/test/tapete.js";

const NOTICES = [
  ...["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "# fflate", "# markdown-it"],
  ...["Zstandard", "Anthony Green", "Expat maintainers", "Stefan Krah", "HACL* Contributors"],
  ...["Daan Leijen", "Makoto Matsumoto", "Emscripten authors", "Rich Felker", "Julian R Seward"],
];
const read = (path) => readFileSync(join(folder, path), "utf8");

function labOf(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name, path)), { recursive: true });
    saved(join(name, path), text);
  }
  return name;
}

describe("lab page", () => {
  it("writes one file of at most 10 MB with its licences, and never overwrites it", () => {
    expect(tapete("lab page memory memory.html").status).toBe(0);
    expect(statSync(join(folder, "memory.html")).size).toBeLessThanOrEqual(10_000_000);
    const html = read("memory.html");
    const shipped = readFileSync(new URL("../dist/THIRD-PARTY-LICENSES", import.meta.url), "utf8");
    expect(NOTICES.filter((text) => !html.includes(text) || !shipped.includes(text))).toEqual([]);

    expect(tapete("lab page geometry memory.html")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("memory.html exists"),
    });
    expect(read("memory.html") === html).toBe(true);
  });

  it.each([
    ["solitaire", "new.html", "it is in Pascal"],
    ["adt", "new.html", "it is in TypeScript"],
    ["memory", "handout", "handout does not end in .html"],
  ])("refuses %s %s, since %s", (lab, file, why) => {
    const refusal = { status: 2, stderr: expect.stringContaining(why) };
    expect(tapete(["lab", "page", lab, file])).toMatchObject(refusal);
    expect(existsSync(join(folder, file))).toBe(false);
  });

  it.runIf(HAS_PYTHON)("refuses a lab that needs a package", () => {
    const lab = labOf("needy", {
      "solution/one.py": "def one():\n    return 1\n",
      "tests/test_one.py": "from one import one\n\ndef test_one():\n    assert one() == 1\n",
    });
    expect(tapete(`lab page ${lab} needy.html`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("it needs the package pytest"),
    });
  });

  it.runIf(HAS_PYTHON)("holds a program's public cases as examples, and no hidden one", () => {
    const lab = labOf("program", {
      "solution/echo.py": "print(input('Word: ').upper())\n",
      "tests/1.in": "hola\n",
      "tests/1.args": "-v\n",
      "hidden/2.in": "secret\n",
    });
    tapete(`lab page ${lab} program.html`);
    const [, json] = /<script id="lab".*?>(.*?)<\/script>/.exec(read("program.html"));
    const pieces = Object.entries({ prompt: "Word: ", typed: "hola", output: "HOLA\n" });
    expect(JSON.parse(json).examples).toEqual([{ part: "echo", args: "-v", pieces, files: {} }]);
  });

  it.runIf(HAS_PYTHON)("holds of a lecturer's lab what its handout holds, and no secret", () => {
    const lab = labOf("own", {
      "solution/double.py": "def double(n):\n    secret = 2 * n\n    return secret\n",
      "tests/double.txt": ">>> double(4)\n8\n",
      "hidden/double.txt": "double.secret: secret\n>>> double('secret')\n'secretsecret'\n",
    });
    tapete(`lab page ${lab} own.html --lang es`);
    tapete(`lab starter ${lab} handout --lang es`);
    const [, json] = /<script id="lab".*?>(.*?)<\/script>/.exec(read("own.html"));
    const files = JSON.parse(json).files.map(([path, base64]) => [
      path,
      Buffer.from(base64, "base64").toString(),
    ]);
    expect(files.map(([path]) => path)).toContain("tests/double.txt");
    expect(files).toEqual(files.map(([path]) => [path, read(`handout/.tapete/${path}`)]));
    expect(JSON.stringify(files)).not.toContain("secret");
  });
});
