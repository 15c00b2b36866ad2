// Whole programs, by their inputs and outputs.
import { InputError } from "@tapete/judge/model";
import { afterAll, describe, expect, it, vi } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../../../config/toolchains.js";
import { openLab } from "../src/labs/open.js";
import { NO_SANDBOX } from "../src/process/sandbox.js";
import {
  filesIn,
  folderOf,
  FULL_MARKS,
  handoutOf,
  marked,
  opened,
  report,
  starter,
} from "./work.js";

// No mark may depend on this.
vi.stubEnv("FORCE_COLOR", "1");
afterAll(() => vi.unstubAllEnvs());

const READ = 'year = int(input("Year: "))\n';
const SAY = 'print("You are", 2030 - year, "years old.")\n';
const FILES = {
  "solution/age.py": READ + SAY,
  "tests/1.in": "2000\n",
  "tests/1.out": "You are 30 years old.\n",
  "tests/2.INP": Buffer.from("\uFEFF1990\r\n", "utf16le"),
  "tests/2.cor": "Year: You are 40 years old.",
  "hidden/1.in": "1234",
  "lab.yaml": "seconds: 0.3",
};
const LAB = folderOf(FILES);
const age = (source) => ({ "age.py": source });

// prettier-ignore
describe.skipIf(!HAS_PYTHON).concurrent("a Python program", () => {
  it("has a check for each case, and a tenth for its wording", async () => {
    const weights = (await opened(LAB)).checks.map(({ id, weight }) => [id, +weight.toFixed(3)]);
    expect(weights).toEqual([["age.1", 1], ["age.2", 1], ["age.hidden1", 2], ["age.wording", 0.444]]);
    expect(await report(LAB)).toMatch(/starter scores 0.00.\nage: the answer in age.1 is taken to be "30". Its wording is not set.*\nThis lab is fit/);
  });

  it.each([
    ["has another prompt", age(`year = int(input("When? "))\n${SAY}`)],
    ["prints the prompt itself", age(`print("Year: ", end="")\nyear = int(input())\n${SAY}`)],
    ["reads file 0, and exits with an error", age(`import sys\nyear = int(open(0).read())\n${SAY}print("bye", file=sys.stderr)\nsys.exit(3)`)],
    ["leaves fileinput open, and ends the process", age(`import fileinput, os\nyear = int(next(fileinput.input()))\n${SAY}os._exit(0)`)],
    ["opens its output again", age(`import sys\nsys.stdout = open(sys.stdout.fileno(), "w", encoding="utf-8")\n${READ}${SAY}`)],
    ["keeps file 0 open", age(`import gc\ngc.collect()\nread = open(0).readline\ndef main(): pass\nyear = int(read())\n${SAY}`)],
    ["ends with a pause", age(`${READ}${SAY}_ = input("Press Enter")\nexit()`)],
    ["pauses at the end of its main function", age(`def main():\n ${READ} ${SAY} input()\nif __name__ == "__main__":\n main()`)],
    ["pauses on its one line, and then prints a blank one", age(`${READ.trim()}; ${SAY.trim()}; input(f"{year}" + "!"); print()\n"old code"`)],
    ["skips a line of the input, and prints as it exits", age(`import atexit, io, sys\nsys.stdin = io.StringIO("\\n" + sys.stdin.read())\ninput()\n${READ}@atexit.register\ndef last(): ${SAY}`)],
    ["reads until the input ends", age(`try:\n while True: ${READ}except EOFError: ${SAY}`)],
    ["runs in a thread", age(`import threading, time\ndef main():\n time.sleep(0.05)\n ${READ} ${SAY}threading.Thread(target=main).start()`)],
    ["has another name", { "ex1.py": `if __name__ == "__main__":\n ${READ} ${SAY}`, "age.py": "# Write your program here.\n", "1.in": "2000" }],
  ])("that %s scores 10", async (_, files) => {
    expect(await marked(LAB, files)).toMatchObject(FULL_MARKS);
  });

  it.each([
    ["is off by one", READ + SAY.replace("2030", "2031"), "Run age.py\n    Year: 2000 ↵\n    expected: You are 30 years old.\n    got:      You are 31 years old."],
    ["prints more, and a wrong answer", `${READ}print("Well")\nprint(year)`, "got:      Well\n              (and after that line)\n              2000"],
    ["prints nothing", "import sys; sys.stdin.read()", "Run age.py\n    2000 ↵\n    expected: You are 30 years old.\n    got:      nothing more"],
    ["crashes after the right output", `${READ}${SAY}print(yaer)`, "NameError: name 'yaer' is not defined"],
    ["has a statement that an example would skip", `1 / 0\n${READ}${SAY}`, "age.py, line 1:"],
    ["reads too much", `${READ}input()\n${SAY}`, "it asks for more input than there is\n\n    age.py, line 2:"],
    ["asks to go again", `${READ}${SAY}more = input()\nif more: pass`, "it asks for more input than there is"],
    ["prints for ever", "while True: print(1)", "it goes on printing"],
    ["hangs", "while True: pass", "it never returned"],
    ["does not compile", "print(", "age.py to load"],
  ])("that %s scores 0, and is shown that once", async (_, source, shown) => {
    const { score, text } = await marked(LAB, age(source));
    expect([score, text.match(/expected:/g).length, text]).toEqual([0, 1, expect.stringContaining(shown)]);
  });

  it("loses only its case for a hang or an end of the process", async () => {
    const source = `${READ}while year == 2000: pass\nif year == 1234: __import__("os").abort()\n${SAY}`;
    expect((await marked(LAB, age(source))).failed).toEqual(["age.1", "age.hidden1"]);
  });

  it("with a slip of wording scores 9, or 0 where it must be exact", async () => {
    const slip = age(`${READ}print("you are ", 2030.0 - year, "years old")`);
    expect(await marked(LAB, slip)).toMatchObject({ score: 9, failed: ["age.wording"], text: expect.stringContaining("a slip") });
    const exact = await marked(folderOf({ ...FILES, "lab.yaml": "exact: [age]" }), slip);
    expect([exact.score, exact.failed]).toEqual([0, ["age.1", "age.2", "age.hidden1"]]);
  });

  it("in its own words is left to review, or follows the lab, and so does its handout", async () => {
    const work = age(`${READ}print(f"Born in {year}, so {2030 - year}")`);
    expect((await marked(LAB, work)).text).toContain("To review: age gives the right answers, in other words");
    const free = folderOf({ ...FILES, "lab.yaml": "wording: { age: Free }", "solution/age.py": `${READ}${SAY}if not year: print("Secret")` });
    const handout = await handoutOf(free);
    expect(JSON.stringify(filesIn(handout))).not.toMatch(/secret/i);
    for (const lab of [free, handout]) expect(await marked(lab, work)).toMatchObject(FULL_MARKS);
    expect((await opened(free)).checks.map(({ id }) => id)).not.toContain("age.wording");
  });

  it("is judged by a handout of 0.2.0, which does not say which words are the solution's own", async () => {
    const handout = folderOf({
      ".tapete/lab.yaml": "version: 1\ntitle: age\nweights: {}\nessential: []\nexact: []\nforbid: {}\nfiles:\n  - age.py\n",
      ".tapete/printing.json": "{}\n",
      ".tapete/programs.json": "{\"age.1\":{\"bare\":\"You are 30 years old.\\n\",\"prompted\":\"Year: You are 30 years old.\\n\",\"files\":{}},\"age.2\":{\"bare\":\"You are 40 years old.\\n\",\"prompted\":\"Year: You are 40 years old.\\n\",\"files\":{}}}\n",
      ".tapete/returning.json": "{}\n",
      ".tapete/slow.json": "{}\n",
      ".tapete/starter/age.py": "# Write your program here.\n",
      ".tapete/tests/1.in": "2000\n",
      ".tapete/tests/2.in": "1990\n",
    });
    const works = [READ + SAY, READ + SAY.toLowerCase(), `${READ}print("Age:", 2030 - year)`];
    const texts = await Promise.all(works.map(async (source) => (await marked(handout, age(source))).text));
    expect(texts).toEqual(["Score: 10.00", "Score: 9.00", "right answers, in other words"].map((text) => expect.stringContaining(text)));
  });

  it("is tried on varied inputs, which a lab may keep to itself", async () => {
    const files = { ...FILES, "hidden/age.py": "def any_year(random):\n    yield str(random.randrange(3000, 4000))" };
    const work = age(READ + SAY.replace("2030 - year", "abs(2030 - year)"));
    expect(await marked(folderOf(files), work)).toMatchObject({ failed: ["age.any_year"], text: expect.stringMatching(/Year: 3\d{3} ↵/) });
    expect((await marked(folderOf({ ...files, "lab.yaml": "reveal: false" }), work)).text).not.toMatch(/Year|years/);
  });

  it("is forbidden things anywhere", async () => {
    const lab = folderOf({ ...FILES, "lab.yaml": "forbid: { age: [abs] }" });
    expect((await marked(lab, age(READ + SAY.replace("year,", "abs(year),")))).failed).toEqual(["age.forbidden"]);
  });

  it("has a handout with an empty starter, which checks itself and holds nothing hidden", async () => {
    const handout = await handoutOf(LAB, "ca");
    expect(filesIn(handout)["age.py"]).toBe("# Escriu aquí el teu programa.\n");
    expect(JSON.stringify(filesIn(handout))).not.toMatch(/1234|796|2030|hidden/);
    const scores = [READ + SAY, `print("Year: ", end="")\nyear = int(input())\n${SAY.toLowerCase()}`, ""];
    expect(await Promise.all(scores.map(async (source) => (await marked(handout, age(source))).score))).toEqual([10, 9, 0]);
  });

  describe("with arguments, that writes a file", () => {
    const upper = (write) => ({ "upper.py": `import sys\ntext = open(sys.argv[1]).read()\n${write}` });
    const lab = folderOf({
      "solution/upper.py": upper("with open(sys.argv[2], 'a') as out: out.write(text.upper())")["upper.py"],
      "solution/other.py": "print(1)",
      "given/my $poem.txt": "la\nmar\n",
      "tests/upper/a.args": "'my $poem.txt' out.txt\n",
      "tests/upper/b.args": '"my $poem.txt" out.txt',
    });
    it.each([
      ["leaves it open, with other line ends", "out = open(sys.argv[2], 'a', newline='\\r\\n')\nprint(text.upper(), file=out)", "Score: 10"],
      ["writes another text", "open(sys.argv[2], 'w').write(text.title().replace('a', 'A'))", "line 2 of out.txt to be: MAR\n    got:      MAr"],
      ["writes none", "", "it did not write that file"],
    ])("and %s", async (_, write, shown) => {
      expect((await marked(lab, upper(write))).text).toContain(shown);
    });
    it("has that file listed", async () => {
      expect(await report(lab)).toContain("so the work must too: out.txt.");
      expect(Object.keys(await starter(lab))).toContain("upper/a.args");
    });
  });

  it.each([
    [{ "tests/1.out": "You are 30 years old.\nBye\n" }, "tests/1.out, line 2: the solution fails. Expected: Bye"],
    [{ "tests/3.in": "x" }, /tests\/3.in: the solution fails.*ValueError/],
    [{ "lab.yaml": "wording: { aeg: free }" }, "line 1: there is no program aeg. The nearest is age"],
    [{ "tests/1.ans": "" }, "is that case's output already"],
    [{ "tests/wording.in": "1" }, "two checks would be age.wording"],
    [{ "tests/hidden1.in": "1" }, "two checks would be age.hidden1"],
    [{ "solution/more.py": "" }, "Move it to tests/age/ or tests/more/"],
    [{ "tests/1.args": "'open" }, "tests/1.args, line 1: a shell could not split it"],
    [{ "tests/1.args": "a\nb" }, "tests/1.args, line 2: put all the arguments on one line"],
    [{ "tests/1.in": Buffer.from("1\nà", "latin1") }, "tests/1.in, line 2: it is not UTF-8"],
  ])("is refused in a lab with %j", async (change, message) => {
    const error = await openLab(folderOf({ ...FILES, ...change }), NO_SANDBOX).catch((thrown) => thrown);
    expect([error instanceof InputError, error.message]).toEqual([true, expect[message instanceof RegExp ? "stringMatching" : "stringContaining"](message)]);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PASCAL).concurrent("a Pascal program", () => {
  const program = (body, uses = "") => `program p; ${uses} var n: Integer; f: Text;\nbegin ReadLn(n);\n${body}\nend.`;
  const SAVE = "Assign(f, ParamStr(1)); Rewrite(f); WriteLn(f, n); Close(f);";
  const lab = folderOf({ "solution/doble.pas": program(`${SAVE} WriteLn('Dóna ', 2 * n)`), "tests/1.in": "4", "tests/1.out": "Dóna 8", "tests/1.args": "n.txt", "lab.yaml": "seconds: 0.3" });

  it.each([
    ["uses Crt, pauses and halts", program(`ClrScr; GotoXY(5, 5); ${SAVE} WriteLn('Dóna ', n + n); ReadKey; Halt(2)`, "uses Crt;"), "Score: 10"],
    ["is in Latin-1, with a slip", Buffer.from(program(`${SAVE} WriteLn('dóna: ', n + n)`), "latin1"), "Score: 9"],
    ["has its own words", program(`${SAVE} WriteLn('Twice is ', n + n)`), "To review: doble answers in other words"],
    ["writes no file", program("WriteLn('Dóna ', n + n)"), "it did not write that file"],
    ["crashes", program(`${SAVE} WriteLn('Dóna ', n + n); n := 1 div (n - 4)`), "a division by zero\n\n    ex.pas, line 3:"],
    ["prints for ever", program("while True do WriteLn(n)"), "it goes on printing"],
    ["hangs", program("while True do;"), "it never returned"],
    ["does not compile", program("WriteLn(m)"), "ex.pas to compile"],
  ])("that %s is judged so", async (_, source, shown) => {
    expect((await marked(lab, { "ex.pas": source })).text).toContain(shown);
  });
});

// prettier-ignore
describe.concurrent("a TypeScript program", () => {
  const FS = 'import { readFileSync } from "node:fs";\nconst n: number = Number(readFileSync(0, "utf8"));\n';
  const lab = folderOf({ "solution/twice.ts": `${FS}console.log(process.argv[2], 2 * n);`, "tests/1.in": "4\n", "tests/1.args": "Twice", "tests/1.out": "Twice 8\n" });

  it.each([
    ["uses readline, and exits", { "twice.ts": 'import { createInterface } from "node:readline";\nfor await (const line of createInterface({ input: process.stdin })) console.log(process.argv[2], 2 * +line);\nprocess.exit(1);' }, "Score: 10"],
    ["is CommonJS with a main guard", { "main.js": 'if (require.main === module) console.log(process.argv[2], 2 * require("fs").readFileSync(0));' }, "Score: 10"],
    ["is wrong", { "twice.ts": `${FS}console.log("Twice", n);` }, "Run twice.ts Twice\n    4 ↵\n    expected: Twice 8\n    got:      Twice 4"],
    ["throws later", { "twice.ts": `${FS}console.log("Twice", 2 * n);\nsetTimeout(() => { throw new RangeError("late"); });` }, "it threw RangeError: late\n\n    twice.ts, line 4:"],
    ["prints for ever", { "twice.ts": "for (;;) console.log(1);" }, "it goes on printing"],
    ["does not compile", { "twice.ts": "const = ;" }, "twice.ts to load"],
    ["needs a package", { "twice.ts": 'import ask from "absent-package";\nask();' }, "To review: twice.ts needs absent-package"],
  ])("that %s is judged so", async (_, files, shown) => {
    expect((await marked(lab, files)).text).toContain(shown);
  });
});
