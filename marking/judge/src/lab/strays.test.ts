import { expect, it } from "vitest";
import { Source } from "../model/source.js";
import { nearHeadingsIn } from "../suites/examples/headings.js";
import { readLabFolder } from "./folder.js";

const TESTS = ">>> from m import f\n\nm.a: one\n\n>>> f('a')\n['a']\n";
const PYTHON = { name: "Python", isSource: (name) => name.endsWith(".py") };
const heading = (line) => ({ "tests/m.txt": `${TESTS}\n${line}\n\n>>> f('')\n[]\n` });

// prettier-ignore
it.each([
  [heading("m.b : two"), "line 8"],
  [heading("## m.b: two"), "line 8"],
  [heading("**m.b**: two"), "line 8"],
  [{ "Lab.yaml.txt": "" }, "Lab.yaml.txt: it is not read"],
  [{ "lab.yaml": "", "lab - copia.yaml": "" }, "lab - copia.yaml: it is not read"],
  [{ "tests/m - còpia.txt": TESTS }, "it is named as a copy of tests/m.txt"],
  [{ "tests/m copy.txt": TESTS }, "tests/m copy.txt: it is named as a copy"],
  [{ "tests/m (1).txt": TESTS }, "tests/m (1).txt: it is named as a copy"],
])("a lab with %j is doubted", (change, message) => {
  const texts = { "solution/m.py": "", "tests/m.txt": TESTS, ...change };
  const files = Object.entries(texts).map(([path, text]) => new Source(path, text));
  const entries = [...new Set(files.map(({ path }) => path.split("/")[0]))];
  const read = (entry) => files.filter(({ path }) => path.split("/")[0] === entry);
  const { doubts, tests } = readLabFolder({ name: "m", entries, read }, [PYTHON]);
  expect([...doubts, ...tests.flatMap(nearHeadingsIn)]).toEqual([expect.stringContaining(message)]);
});
