// What `lab verify` doubts, what a lab's folder may hold unread, and a lab's packages.
import { InputError, MachineError } from "@tapete/judge/model";
import { afterAll, describe, expect, it, vi } from "vitest";
import { HAS_PYTHON, HAS_SANDBOX } from "../../../config/toolchains.js";
import { checkPath } from "../src/labs/check.js";
import { openLab } from "../src/labs/open.js";
import { chooseSandbox, NO_SANDBOX } from "../src/process/sandbox.js";
import { folderOf, FULL_MARKS, handoutOf, marked, opened, report } from "./work.js";

const TESTS = ">>> from m import f\n\nm.a: one\n\n>>> f('a')\n['a']\n";
const LAB = { "solution/m.py": "def f(s): return list(set(s))", "tests/m.txt": TESTS };

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("a doubtful lab", () => {
  const heading = (line) => ({ "tests/m.txt": `${TESTS}\n${line}\n\n>>> f('')\n[]\n` });

  it.each([
    [{ "hidden/m.py": "def order(random):\n    yield 'from m import f'\n    yield 'f(\"abcdefgh\")'" }, "m.order: the solution's answer differs"],
    [heading("m.b:two"), "tests/m.txt, line 8: it is read as prose"],
    [{ "lab (1).yaml": "" }, "lab (1).yaml: it is not read"],
  ])("is unfit with %j, and still marks with a warning", async (change, message) => {
    const lab = folderOf({ ...LAB, ...change });
    expect(await report(lab)).toSatisfy((text) => text.includes(message) && text.endsWith("not fit to mark with."));
    expect((await opened(lab)).warnings).toEqual([expect.stringContaining(message)]);
  });

  it("is none for prose, or for what editors and systems leave", async () => {
    const leftovers = ["#m.txt#", "m.txt.orig", "m.txt.save", "m.txt.save.1", "m.txt:Zone.Identifier", "Icon\r", "m.txt~"];
    const lab = folderOf({
      ...LAB,
      ...Object.fromEntries(leftovers.flatMap((name) => [[`tests/${name}`, "?"], [`hidden/${name}`, "?"]])),
      "tests/m.txt": `m.py: its tests\nCall m.f(s): it gives a list.\n\n${TESTS}`,
      "lab.yaml~": "?",
      "given/game.save": "data",
    });
    expect(await report(lab)).toMatch(/is fit/);
    expect((await opened(lab)).fileNames).toEqual(["m.py", "game.save"]);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON)("a lab's packages", () => {
  // As pip install -e leaves it: a finder knows where the package is, and no path leads there.
  const project = folderOf({ "edited/__init__.py": "ONE = 1" });
  const site = folderOf({
    "plain.py": "ONE = 1",
    "tokens.py": "from sys import stdin\nread = (word for line in stdin for word in line.split()).__next__",
    "broken.py": "raise OSError('no settings')",
    "sitecustomize.py": `import sys
from importlib.machinery import PathFinder
class Finder:
    def find_spec(name, *_): return PathFinder.find_spec(name, [${JSON.stringify(project)}])
sys.meta_path.append(Finder)`,
  });
  vi.stubEnv("PYTHONPATH", site);
  afterAll(() => vi.unstubAllEnvs());
  const using = (name) => `import ${name}\ndef f(s): return [s] * ${name}.ONE`;
  const sandbox = HAS_SANDBOX ? chooseSandbox(true, []) : NO_SANDBOX;
  const scoreOf = async (lab, source) => (await checkPath(await openLab(folderOf(lab), sandbox), folderOf({ "m.py": source }))).score;

  it("are those of its tests too", async () => {
    expect(await scoreOf({ ...LAB, "tests/m.txt": `>>> import plain\n${TESTS}` }, using("plain"))).toBe(10);
  });

  it("may be installed as editable", async () => {
    expect(await scoreOf({ ...LAB, "solution/m.py": using("edited") }, using("edited"))).toBe(10);
  });

  it("may read a program's input", async () => {
    const echo = "from tokens import read\nprint(read())";
    const cases = { "tests/1.in": "a b", "tests/1.out": "a", "tests/2.in": "c", "tests/2.out": "c" };
    expect(await scoreOf({ "solution/m.py": echo, ...cases }, echo)).toBe(10);
  });

  it("may start processes", async () => {
    const pool = "import multiprocessing\ndef f(s):\n    with multiprocessing.Pool(1) as pool: return pool.map(str, [s])";
    expect(await scoreOf(LAB, pool)).toBe(10);
  });

  it.each([
    ["absent_package", InputError, "it needs the package absent_package"],
    ["broken", MachineError, "the package broken does not load (OSError: no settings)"],
  ])("are named if one is %s", async (name, kind, message) => {
    const error = await report(folderOf({ ...LAB, "solution/m.py": using(name) })).catch((thrown) => thrown);
    expect([error instanceof kind, error.message]).toEqual([true, expect.stringContaining(message)]);
  });

  it("are remembered by its handout", async () => {
    const handout = await handoutOf(folderOf({ ...LAB, "solution/m.py": using("plain") }));
    expect(await marked(handout, { "m.py": using("plain") })).toMatchObject(FULL_MARKS);
    vi.stubEnv("PYTHONPATH", "");
    await expect(openLab(handout, NO_SANDBOX)).rejects.toThrow("it needs the package plain");
  });
});
