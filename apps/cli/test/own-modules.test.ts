import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { NO_SPARE_SLOT, onDequeue, ringSource } from "../../../config/test/modules.js";
import { folder, saved, tapete } from "../../../config/test/tapete.js";
import { inTerminal } from "../../../config/test/terminal.js";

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

  it("shows its cards with --slots, if its storage cannot be seen", () => {
    const source = `export const createQueue = (_, items = []) =>
      ({ enqueue: (item) => items.push(item) > 0, dequeue: () => items.shift(), isEmpty: () => !items.length });`;
    const { stdout } = tapete(
      `solitaire play --seed 1 --slots --queue ${saved("hidden.mjs", source)}`,
    );
    expect(stdout).toMatch(/storage cannot be seen.*\nQueue: 9c 12b 12e/);
  });

  it("may print and leave a timer running", () => {
    const source = ringSource({
      extra: `import { log } from "console"; console.log(1); log(2); process.stdout.write("3"); setInterval(() => {}, 10);`,
    });
    const { stdout, stderr, status } = run(saved("chatty.mjs", source));
    expect([JSON.parse(stdout).examined, stderr, status]).toEqual([194, "1\n2\n3", 0]);
  });

  it.each([
    ["absent.js", undefined, 2, "Cannot load absent.js: there is no such file"],
    [".", undefined, 2, "it is a folder"],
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
    [
      "stack.mjs",
      "export function createStack() {}",
      2,
      "stack.mjs: it does not export createQueue",
    ],
    [
      "throws.ts",
      onDequeue("throw new Error('\\x1b[2J')"),
      1,
      "throws.ts, line 12: Error: \\u001b[2J",
    ],
    ["exits.js", onDequeue("process.exit(0)"), 1, "exits.js: it ended the process"],
    [
      "hollow.mjs",
      "export const createQueue = () => ({});",
      1,
      "hollow.mjs: The queue has no method enqueue()",
    ],
    ["tight.mjs", NO_SPARE_SLOT, 1, "tight.mjs: The queue refused"],
    ["loses.mjs", onDequeue("this.ini = this.fin"), 1, "loses.mjs: The queue lost a card"],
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
});
