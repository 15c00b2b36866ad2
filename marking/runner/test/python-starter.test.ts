import { expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { folderOf, onF5, starter } from "./work.js";

const SOLUTION = String.raw`import re
from collections import namedtuple

Point = namedtuple("Point", "x y")
RATES = {"a": 1}
SAMPLE = [1, 2]
DATE = r"\d+-\d+"
WORD = re.compile("[a-z]+")
ANSWER = 6 * 7
double = lambda n: 2 * n

def logged(f): return f
@logged
def rate(name): return RATES[WORD.match(name)[0]]
def total(xs): return sum(xs)

SUM = total(SAMPLE)
`;
const TESTS = `>>> import re
>>> from m import *
>>> rate("a"), total(SAMPLE), Point(1, 2).x
(1, 3, 1)
>>> found = re.match(DATE, "1-2")
>>> found[0], double(2), ANSWER, SUM
('1-2', 4, 42, 3)
`;

it.runIf(HAS_PYTHON)("a starter keeps types and tables, has no answer, and loads", async () => {
  const files = await starter(folderOf({ "solution/m.py": SOLUTION, "tests/m.txt": TESTS }));
  expect(files["m.py"].match(/^\w+ = \S+/gm)).toEqual([
    'Point = namedtuple("Point",',
    'RATES = {"a":',
    "SAMPLE = [1,",
    ...["DATE", "ANSWER", "double", "SUM"].map((name) => `${name} = None`),
  ]);
  expect(await onF5(folderOf(files), "m.py")).toContain("rate is not written yet");
});
