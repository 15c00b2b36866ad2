// Work is judged as on a Windows that forbids PowerShell, where no process can be read from outside.
import { afterAll, describe, expect, it, vi } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import * as reading from "../src/process/reading.js";
import { folderOf, FULL_MARKS, marked } from "./work.js";

vi.spyOn(reading, "IS_READING_COSTLY", "get").mockReturnValue(true);
vi.spyOn(reading, "gaugeOf").mockReturnValue({ quietSeconds: 1, read: async () => undefined });
afterAll(() => vi.restoreAllMocks());

const FAILS = { failed: ["f.1"], review: [] };
const TO_REVIEW = { failed: [], review: ["f.1"] };

describe.skipIf(!HAS_PYTHON).concurrent("Python that cannot be read", () => {
  const work = (body) => `import time\ndef f():\n    ${body}\n    return 1\n`;
  const lab = folderOf({
    "lab.yaml": "seconds: 0.2",
    "solution/f.py": work("pass"),
    "tests/f.txt": ">>> from f import f\n>>> f()\n1\n",
  });

  it.each([
    ["waits for longer than it may work", "time.sleep(1.5)", FULL_MARKS],
    ["waits for ever", "time.sleep(1000)", TO_REVIEW],
    ["loops for ever", "while True: pass", FAILS],
    ["loops where no other thread can run", "sum(range(10 ** 15))", FAILS],
  ])("gets Linux's mark when it %s", async (_, body, mark) => {
    expect(await marked(lab, { "f.py": work(body) })).toMatchObject(mark);
  });
});

describe.concurrent("TypeScript that cannot be read", () => {
  const work = (body) => `export function f() { ${body}; return 1; }`;
  const wait = (time) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${time})`;
  const lab = folderOf({
    "lab.yaml": "seconds: 0.2",
    "solution/f.ts": work(""),
    "tests/f.txt": '>>> import { f } from "./f.js"\n>>> f()\n1\n',
  });

  it.each([
    ["waits for longer than it may work", wait(1500), FULL_MARKS],
    ["waits for ever", wait(Infinity), TO_REVIEW],
    ["loops for ever", "for (;;)", FAILS],
  ])("gets Linux's mark when it %s", async (_, body, mark) => {
    expect(await marked(lab, { "f.ts": work(body) })).toMatchObject(mark);
  });
});
