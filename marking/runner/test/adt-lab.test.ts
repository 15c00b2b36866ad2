import { describe, expect, it } from "vitest";
import { adtStarter } from "../src/kit/starter.js";
import { edited, FULL_MARKS, marked, partsOf, solution } from "./work.js";

const RING = solution("adt")["lab.ts"];
const ring = (...changes) => edited({ "ring.ts": RING }, "ring.ts", ...changes);
const mark = (files) => marked("adt", files);

const NO_WRAP = ["(index + 1) % this.info.length", "index + 1"];
const NULL_FOR_EMPTY = [/this.fin(\) return| \?) undefined/g, "this.fin$1 null"];
const STACK = `exports.createStack = (n, s = []) => ({ push: (x) => s.length < n && s.push(x) > 0, pop: () => s.pop(), peek: () => s.at(-1), isEmpty: () => !s.length });`;
const COUNTED = `
class Cola {
  slots = new Array(this.cap);
  head = 0;
  count = 0;
  constructor(private cap: number) {}
  isEmpty() { return this.count === 0; }
  peek() { return this.count ? this.slots[this.head] : undefined; }
  enqueue(x) { if (this.count === this.cap) return false; this.slots[(this.head + this.count++) % this.cap] = x; return true; }
  dequeue() { const x = this.peek(); if (this.count) { this.slots[this.head] = undefined; this.head = (this.head + 1) % this.cap; this.count--; } return x; }
}
export const createQueue = (capacity) => new Cola(capacity);`;

// prettier-ignore
describe("a correct adt lab", () => {
  it.each([
    ["a spare slot", solution("adt")],
    ["a count, and a stack in CommonJS, in two files", { "cola.ts": COUNTED, "src/pila.js": STACK }],
    ["the exercise's 49 slots", ring("capacity + 1", "49")],
    ["256 slots, starting at the fifth", ring("capacity + 1", "256", "ini = 0", "ini = 4", "fin = 0", "fin = 4")],
    ["1,000 slots", ring("capacity + 1", "1000")],
    ["an array that fills as it is used", ring("new Array(capacity + 1)", "[]; this.n = capacity + 1", "% this.info.length", "% this.n")],
    ["prints", ring("dequeue(): T | undefined {", "$& console.log(this); process.stdout.write('null\\n');")],
    ["an index that only re-exports", { "ring.ts": RING, "index.ts": 'export { createQueue, createStack } from "./ring";' }],
    ["a class in another file", { "a/q.ts": RING.replace(/export function createQueue.*?\n}/s, "export { CircularQueue };"), "a/main.ts": 'import { CircularQueue } from "./q.js";\nexport const createQueue = (n) => new CircularQueue(n);' }],
    ["the starter, tests and a build beside it", { "mine.ts": RING, "lab.ts": adtStarter("ts"), "mine.test.ts": "createQueue(", "dist/mine.js": STACK, "node_modules/x/index.js": STACK }],
    ["capitals and UTF-16", { "LAB.TS": Buffer.from(`\uFEFF${RING}`, "utf16le") }],
    ["the starter as lab.ts.txt", { "lab.ts": RING, "lab.ts.txt": adtStarter("ts") }],
    ["the work in a folder called build", { "build/lab.ts": RING, "lab.ts": adtStarter("ts") }],
    ["two copies", { "lab.ts": RING, "lab (1).ts.txt": RING.replaceAll("\n", "\r\n") }],
    ["test code that throws", { "lab.ts": `${RING}\nconst q = createQueue(2);\nq.show();` }],
    ["a draft that defines createQueue, and exports something else", { "lab.ts": RING, "draft.ts": "function createQueue() {}\nexport const size = 4;" }],
    ["test code that hangs, whose result an unused function names", { "lab.ts": `${RING}\nfunction show() { return r; }\nconst r = (() => { for (;;); })();` }],
    ["a statement that the work needs, after test code that throws", { "lab.ts": `let spare = 0;\n${ring("capacity + 1", "capacity + spare")["ring.ts"]}\ncreateQueue(2).show();\nspare = 1;` }],
    ["a package that only its test code needs", { "lab.ts": `import ask from "prompt-sync";\n${RING}\nask()("?");` }],
    ["test code that exits", { "lab.ts": `${RING}\nprocess.exit(0);` }],
    ["test code that reads input", { "lab.mjs": `import { createInterface } from "node:readline/promises";\n${adtJs()}\nconst input = createInterface({ input: process.stdin });\nwhile (await input.question("?"));` }],
  ])("scores 10 with %s", async (_, files) => {
    expect(await mark(files)).toMatchObject(FULL_MARKS);
  });
});

function adtJs() {
  return RING.replace(/<T>|: \(T \| undefined\)\[\]|: (T \| undefined|boolean|number|T)\b/g, "");
}

// prettier-ignore
describe("a faulty adt lab", () => {
  it.each([
    ["never wraps", "queue.circular", NO_WRAP],
    ["wraps to slot 1", "queue.wrap", ["(index + 1) % this.info.length", "index + 1 === this.info.length ? 1 : index + 1"]],
    ["has no spare slot", "queue.fill", ["capacity + 1", "capacity"]],
    ["is never full", "queue.full", ["this.siguiente(this.fin) === this.ini", "false"]],
    ["tests for full with no wrap", "queue.full", ["this.siguiente(this.fin) === this.ini", "this.fin + 1 === this.ini"]],
    ["says true when full", "queue.full", ["this.ini) return false", "this.ini) return true"]],
    ["moves on when empty", "queue.empty", ["if (this.ini === this.fin) return undefined;", ""]],
    ["moves before it reads", "queue.order", ["return first", "return this.info[this.ini]"]],
    ["shifts its items", "queue.circular", ["this.ini = this.siguiente(this.ini);", "this.info.copyWithin(0, 1); this.fin--;"]],
    ["shares its array", "queue.independent", ["new Array(capacity + 1)", "(globalThis['a' + capacity] ??= new Array(capacity + 1))"]],
    ["peeks at the back", "queue.peek", ["undefined : this.info[this.ini]", "undefined : this.info[this.fin - 1]"]],
    ["loses a 0", "queue.falsy", ["return first", "return first || undefined"]],
    ["pops the slot above", "stack.order", ["--this.cima", "this.cima--"]],
    ["grows for ever", "stack.full", ["this.cima === this.info.length", "false"]],
    ["pops below empty", "stack.empty", ["if (this.cima === 0) return undefined;", ""]],
    ["is never empty", "stack.isEmpty", ["return this.cima === 0", "return this.info.length === 0"]],
    ["exits", "stack.order", ["return this.info[--this.cima]", "process.exit(0)"]],
    ["eats memory", "stack.order", ["return this.info[--this.cima]", "for (const all = []; ; ) all.push(Buffer.alloc(2 ** 24, 1))"]],
  ])("that %s fails %s, and only its own part", async (_, id, changes) => {
    const { failed, review } = await mark(ring(...changes));
    expect(failed).toContain(id);
    expect([partsOf(failed), review]).toEqual([partsOf([id]), []]);
  });

  it.each([
    ["null for empty", "queue.results", NULL_FOR_EMPTY],
    ["an exception for empty", "queue.results", ["this.fin) return undefined", "this.fin) throw new Error('empty')"]],
    ["an exception for full", "queue.results", ["this.ini) return false", "this.ini) throw new Error('full')"]],
    ["no result from push", "stack.results", ["length) return false", "length) return", /(= item;\s+)return true;(\s+}\s+pop)/, "$1$2"]],
    ["no result from enqueue", "queue.results", ["this.ini) return false", "this.ini) return", "return true;", ""]],
    ["true from dequeue, as in Pascal", "queue.results", ["return first", "return true"]],
    ["a getter for isEmpty", "queue.results", ["isEmpty()", "get isEmpty()"]],
    ["a stale peek when empty", "queue.empty", ["this.ini === this.fin ? undefined : this.info", "this.info"]],
    ["front for peek", "queue.peek", ["peek()", "front()"]],
    ["one slot too few", "stack.fill", ["new Array(capacity);", "new Array(capacity - 1);"]],
    ["copies of its items", "stack.identity", ["this.cima++] = item", "this.cima++] = structuredClone(item)"]],
  ])("is charged once for %s", async (_, id, changes) => {
    expect(await mark(ring(...changes))).toMatchObject({ failed: [id], review: [] });
  });

  it("fails circular for a line of 5,000 slots, and shows where it leaves them", async () => {
    const { failed, text } = await mark(ring("capacity + 1", "5000", ...NO_WRAP));
    expect(failed).toContain("queue.circular");
    expect(text).toContain("the array grew from 5000 slots to 5001");
  });

  it("ranks a slip of convention above the lab's central bug, and both above a blank", async () => {
    const [slip, bug, blank] = await Promise.all([ring(...NULL_FOR_EMPTY), ring(...NO_WRAP), { "lab.ts": adtStarter("ts") }].map(mark));
    expect([slip.score > bug.score, bug.score > blank.score, blank.score]).toEqual([true, true, 0]);
    expect(bug.text).toMatch(/the array grew from 5 slots to 6.*Ini.*ini = \d, fin = 6, slots 0 to 5/s);
  });

  it("shows a fault with the fewest calls", async () => {
    const { results } = await mark(ring("return first", "return this.fin - this.ini === 2 ? this.info[this.ini] : first"));
    const { steps } = results.find(({ id }) => id === "queue.wrap").fault;
    expect(steps).toEqual(["const queue = createQueue(48)", "queue.enqueue(1)", "queue.enqueue(2)", "queue.enqueue(3)", "queue.dequeue()"]);
  });

  it("names the call that hung, and keeps the checks that never reach it", async () => {
    const { failed, text } = await mark(ring("return (index + 1) %", "while (index + 1 === this.info.length); return (index + 1) %"));
    expect(failed).toEqual(["queue.wrap", "queue.full", "queue.circular"]);
    expect(text).toMatch(/queue.enqueue\(\d\)\n.*\n +got: +it never returned/);
  });

  it("keeps the stack when its own test code hangs in the queue", async () => {
    const { failed } = await mark({ "lab.ts": `${ring("const first =", "for (;;); const first =")["ring.ts"]}\nconst q = createQueue(2); q.enqueue(1); q.dequeue();` });
    expect(partsOf(failed)).toEqual(["queue"]);
  });

  it("names the statement that it skips, and keeps a constant constant", async () => {
    const { text } = await mark({ "lab.ts": `nada();\nconst n = 0;\n${ring("const first =", "n++; $&")["ring.ts"]}` });
    expect(text).toContain("lab.ts, line 1 was skipped: it threw ReferenceError: nada is not defined.");
    expect(text).toMatch(/Assignment to constant variable.*lab.ts, line 25:/s);
  });

  it.each([
    [["createQueue", "createqueue"], 5, "Is createqueue meant to be"],
    [["dequeue()", "deque()"], 5, "Is deque meant to be dequeue?"],
    [["export function createStack", "function createStack"], 5, "what it exports has no createStack"],
    [["return first;", "return first.(;"], 0, "ring.ts, line 25:\n      return first.(;"],
    [["return first;", "return this.nada.x;"], 5, "ring.ts, line 25:"],
  ])("explains %j", async (changes, score, message) => {
    const result = await mark(ring(...changes));
    expect(result.text).toContain(message);
    expect(result.score).toBe(score);
  });
});

describe("an adt lab that cannot be judged", () => {
  it("leaves hidden storage to review, and out of the score", async () => {
    const hidden = { "ring.ts": RING.replaceAll(/(?<=this\.| {2})info\b/g, "#info") };
    expect(await mark(hidden)).toMatchObject({ score: 10, failed: [], review: ["queue.circular"] });
  });

  it("leaves to review an array that is too long to go round", async () => {
    expect((await mark(ring("capacity + 1", "100000", ...NO_WRAP))).review).toContain(
      "queue.circular",
    );
  });

  it("does not choose between two different queues", async () => {
    const { review, failed, text } = await mark({ "a.ts": RING, "b.ts": COUNTED });
    expect([partsOf(review), failed]).toEqual([["queue"], []]);
    expect(text).toContain("a.ts and b.ts differ");
  });

  it("does not fail a call that waits, or a package that is not there", async () => {
    const sleep = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
    const asleep = await mark(ring("const first =", `${sleep} const first =`));
    expect([partsOf(asleep.review), asleep.failed]).toEqual([["queue"], []]);
    const needy = await mark({
      "lab.ts": `import D from "denque";\n${RING.replaceAll("new Array(", "new D(")}`,
    });
    expect(needy).toMatchObject({ score: null, text: expect.stringContaining("needs denque") });
  });
});

describe("a const enum", () => {
  const ENUM = "const enum Slots { Spare = 1 }";
  const work = RING.replace("capacity + 1", "capacity + Slots.Spare");

  it.each([
    { "ring.ts": work, "types.d.ts": `declare ${ENUM}` },
    { "ring.ts": `import { Slots } from "./types";\n${work}`, "types.d.ts": `export ${ENUM}` },
    { "ring.ts": `declare ${ENUM}\n${work}` },
  ])("that is only declared is left to review", async (files) => {
    expect(await mark(files)).toMatchObject({
      score: null,
      text: expect.stringContaining("const enum Slots"),
    });
  });

  it("in the work itself runs, even with tsc's declarations beside it", async () => {
    expect(
      await mark({ "ring.ts": `${ENUM}\n${work}`, "ring.d.ts": `declare ${ENUM}` }),
    ).toMatchObject(FULL_MARKS);
  });
});
