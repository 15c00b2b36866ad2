import { expect, it } from "vitest";
import { Source } from "../model/source.js";
import { innerPath } from "./folder.js";
import { helpersIn } from "./test-helpers.js";

// prettier-ignore
it.each([
  ["import pairs", { "pairs.py": "" }, ["pairs.py"]],
  ["from tests.pairs import A", { "pairs.py": "" }, ["tests/pairs.py"]],
  ["from tests import (\n    pairs,\n)", { "pairs.py": "" }, ["tests/pairs.py"]],
  ["from .pairs import A", { "pairs.py": "" }, ["tests/pairs.py", "tests/__init__.py"]],
  ["import a", { "a.py": "from b import B", "b.py": "" }, ["a.py", "b.py"]],
  ["from kit import run", { "kit/__init__.py": "from .run import run", "kit/run.py": "" }, ["kit/__init__.py", "kit/run.py"]],
  ["from test_data import A", { "test_data.py": "A = 1" }, ["test_data.py"]],
  ["import test_other", { "test_other.py": "def test(): pass" }, []],
  ["import os  # and not pairs", { "pairs.py": "" }, []],
])("a test with %j, beside %j, is given %j", (line, others, paths) => {
  const files = Object.entries({ "test_m.py": `${line}\ndef test(): pass`, ...others });
  const { given } = helpersIn(files.map(([path, text]) => new Source(`tests/${path}`, text)), []);
  expect(given.map(innerPath)).toEqual(paths);
});
