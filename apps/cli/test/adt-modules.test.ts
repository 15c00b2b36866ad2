import { readdirSync, readFileSync, symlinkSync, mkdirSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { NO_SPARE_SLOT, onDequeue, ringSource } from "./modules.js";
import { folder, ROOT, saved, tapete } from "./tapete.js";
import { inTerminal } from "./terminal.js";

const run = (file) => tapete(`solitaire run --seed 1 --json --queue ${file}`);

describe("a user's module in the solitaire", () => {
  const commonJs = ringSource({
    change: ["export ", ""],
    extra: "module.exports = { createQueue };",
  });
  const typed = ringSource({
    change: [
      "class Ring {",
      'import { Queue } from "@tapete/card-adt";\nclass Ring implements Queue<unknown> {',
    ],
    extra: "enum Palo { Oros = 1 }",
  });

  it.each([
    ["esm.js", ringSource()],
    ["common.js", commonJs],
    ["ring.mjs", ringSource()],
    ["ring.cjs", commonJs],
    ["sloppy.cjs", `undeclared = 1;\n${commonJs}`],
    ["LAB.TS", typed],
    [
      "shadow.ts",
      ringSource({
        change: [
          "constructor(capacity) {",
          "k = size; constructor(private capacity) { const size = 1;",
        ],
        extra: "const size = 2;",
      }),
    ],
    ["LAB.MJS", ringSource()],
    ["utf16.ts", Buffer.from(`\uFEFF${typed}`, "utf16le")],
    ["utf16.cjs", Buffer.from(`\uFEFF${commonJs}`, "utf16le")],
    [
      "parameter.ts",
      ringSource({
        change: [
          /constructor.*/,
          "info = new Array(this.cap + 1); #zero = 0; ini = this.#zero; fin = 0; constructor(private cap: number) {}",
        ],
      }),
    ],
    [
      "experimental.ts",
      ringSource({
        change: [
          "class Ring {",
          "const fixed = (target, key, method) => { method.value = (i) => (i + 1) % 49; };\nclass Ring {",
        ],
      }).replace(/next\(index\) .*/, "@fixed next() {}"),
    ],
    ["ring.ts", `\uFEFF${typed.replaceAll("\n", "\r\n")}`],
    [
      "default.js",
      ringSource({ change: ["export ", ""], extra: "export default { createQueue };" }),
    ],
  ])("loads from %s, and leaves nothing beside it", (name, source) => {
    const before = readdirSync(folder).length;
    const { stdout, stderr } = run(saved(name, source));
    expect([JSON.parse(stdout).examined, stderr]).toEqual([194, ""]);
    expect(readdirSync(folder)).toHaveLength(before + 1);
  });

  it("may print and leave a timer running", () => {
    const source = ringSource({
      extra: `import { log } from "console"; console.log(1); log(2); process.stdout.write("3"); setInterval(() => {}, 10);`,
    });
    const { stdout, stderr, status } = run(saved("chatty.js", source));
    expect([JSON.parse(stdout).examined, stderr, status]).toEqual([194, "1\n2\n3", 0]);
  });

  it.each([
    ["absent.js", undefined, 2, "Cannot load absent.js: there is no such file"],
    [".", undefined, 2, "it is a folder"],
    ["memory.py", "class Memory: pass", 2, "Try: tapete lab check memory memory.py"],
    ["unit.py", "class Memory: pass", 2, "Try: tapete lab check LAB unit.py"],
    [
      "asks.mjs",
      ringSource({ extra: "await new Promise(() => {});" }),
      1,
      "Does it ask for input?",
    ],
    [
      "standard.ts",
      ringSource({
        change: [
          "class Ring {",
          "const logged = (method, context) => method;\nclass Ring { @logged size() {}",
        ],
      }),
      2,
      "the decorator @logged",
    ],
    ["typo.ts", "\n\nconst x = (;", 2, "Cannot load typo.ts: syntax error on line 3"],
    ["stack.js", "export function createStack() {}", 2, "stack.js: it does not export createQueue"],
    [
      "throws.ts",
      onDequeue("throw new Error('\\x1b[2J')"),
      1,
      "throws.ts, line 12: Error: \\u001b[2J",
    ],
    ["exits.js", onDequeue("process.exit(0)"), 1, "exits.js: it ended the process"],
    ["hollow.js", "export const createQueue = () => ({});", 1, "hollow.js: TypeError"],
    ["tight.js", NO_SPARE_SLOT, 1, "tight.js: The queue refused"],
    ["loses.js", onDequeue("this.ini = this.fin"), 1, "loses.js: The queue lost a card"],
  ])("%s gives one line that names it", (name, source, status, message) => {
    const result = run(source ? saved(name, source) : name);
    expect(result).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringMatching(/^error: .*\n$/),
    });
    expect(result.stderr).toContain(message);
  });

  it.each([
    ["throws", "throw new Error('oops')", "Error: oops"],
    ["never returns", "for (;;);", "did not return within 5 s"],
  ])("that %s in play leaves the terminal restored", async (_, fault, message) => {
    const source = onDequeue(
      `globalThis.calls = (globalThis.calls ?? 0) + 1; if (calls > 48) ${fault}`,
    );
    const terminal = inTerminal(`solitaire play --queue ${saved("late.js", source)}`);
    await terminal.shows("Examined: 0");
    terminal.type("x");
    await terminal.exitsWith(1);
    expect(terminal.screen()).toContain(message);
  });

  it("can be denque, adapted as the docs show", () => {
    const page = readFileSync(`${ROOT}docs/your-own-queue.md`, "utf8");
    const [, source] = /^```js\n(import Denque.*?)^```/ms.exec(page);
    mkdirSync(`${folder}/project/node_modules`, { recursive: true });
    symlinkSync(`${ROOT}node_modules/denque`, `${folder}/project/node_modules/denque`);
    const file = saved("project/denque-queue.js", source);
    expect(JSON.parse(run(file).stdout).examined).toBe(194);
    expect(tapete(`adt check ${file}`).stdout).toContain("9 of 9 checks passed");
  });
});

describe("adt starter", () => {
  const BODIES = [
    "return this.ini === this.fin;",
    "if (this.siguiente(this.fin) === this.ini) return false; this.info[this.fin] = item; this.fin = this.siguiente(this.fin); return true;",
    "const item = this.peek(); if (!this.isEmpty()) this.ini = this.siguiente(this.ini); return item;",
    "return this.isEmpty() ? undefined : this.info[this.ini];",
    "return (index + 1) % this.info.length;",
    "return this.cima === 0;",
    "if (this.cima === this.info.length) return false; this.info[this.cima++] = item; return true;",
    "return this.isEmpty() ? undefined : this.info[--this.cima];",
    "return this.info[this.cima - 1];",
  ];

  it.each([
    ["adt starter", "ts"],
    ["adt starter --js", "mjs"],
  ])("%s fails every check as it is, and passes once filled in", (command, extension) => {
    const { stdout: starter } = tapete(command);
    const bodies = [...BODIES];
    const blank = saved(`blank.${extension}`, starter);
    const done = saved(
      `done.${extension}`,
      starter.replace(/throw new Error.*/g, () => bodies.shift()),
    );
    expect(tapete(`adt check ${blank} ${done}`).stdout).toMatch(
      /blank.*: 0 of 17.*\n.*done.*: 17 of 17/,
    );
  });

  it("is strict TypeScript", () => {
    const file = `${folder}/${saved("strict.ts", tapete("adt starter").stdout)}`;
    const program = ts.createProgram([file], { strict: true, types: [], lib: ["lib.es2020.d.ts"] });
    expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
  });
});

describe("a path that looks like a URL", () => {
  it.each(["a b", "a#b", "a?b", "a%b"])("%s is the file, or the folder, of that name", (name) => {
    const twin = encodeURIComponent(name);
    for (const each of [name, twin]) mkdirSync(`${folder}/${each}`);
    const files = [
      [name, ringSource()],
      [twin, NO_SPARE_SLOT],
    ].flatMap(([stem, source]) => {
      saved(`${stem}/inner.mjs`, source);
      return [
        saved(`${stem}.mjs`, source),
        saved(`${stem}/outer.ts`, 'export * from "./inner.mjs";'),
      ];
    });
    const reports = JSON.parse(tapete(["adt", "check", "--json", ...files]).stdout);
    expect(reports.map(({ status }) => status)).toEqual(["passed", "passed", "failed", "failed"]);
  });
});

describe("adt trace", () => {
  const trace = (...args) => tapete(["adt", "trace", ...args]).stdout;

  it("shows the slots with Ini and Fin, or the chain of nodes", () => {
    expect(trace("array", "enqueue 1, dequeue, enqueue 2", "--capacity", "1")).toContain(
      "enqueue(2)    true      true\n       0   1\n    │  ·│  2│\n     Fin Ini\n",
    );
    expect(trace("linked", "push 1, push 2, peek")).toMatch(/2 +2\n +Cima -> 2 -> 1 -> nil\n$/);
  });

  it("says when an item was accepted while full", () => {
    const endless = saved("endless.js", ringSource({ change: ["% this.info.length", ""] }));
    expect(trace(endless, "enqueue 1..3", "--capacity", "2").match(/.*<-.*/g)).toEqual([
      "enqueue(3)    true      true or false  <- accepted while full: its capacity is 2",
    ]);
  });

  it("refuses calls that it cannot read", () => {
    const stderr = expect.stringContaining('Cannot trace "shift"');
    expect(tapete("adt trace array shift")).toMatchObject({ status: 2, stdout: "", stderr });
  });
});
