import { describe, expect, it } from "vitest";
import { judged, lettersOf, partOf, verdictsOn } from "../../../test/program-part.js";
import { inEnglish } from "../../words/english.js";

/** One line against another, where the solution's strings hold all of its words but those typed. */
function verdict(wanted, given, input = "") {
  const part = partOf(() => wanted, [input], { wording: "fixed" });
  part.trials[0].model.phrases = undefined;
  return lettersOf(verdictsOn(part, () => given));
}

describe("one run", () => {
  it.each([
    ["a\nb\n", "\n\na \r\nb\t\n\n"],
    ["It is 0.3.", "It is 0.30000000000000004."],
    ["0.0", "1.2246467991473532e-16"],
    ["Done", "\x1bc\x1b[2J\x1b[1;32mDone\x1b[m"],
  ])("passes with %j as %j", (wanted, given) => {
    expect(verdict(wanted, given)).toBe("P");
  });

  it.each([
    ["Hello, Ona!", "hello Ona"],
    ["¿Qué número?", "Que numero"],
    ["Sum: 3", "Sum :   3"],
    ["Sum: 3", "Sum:3."],
    ["Sum 3.", "Sum 3 ."],
    ["Total: $5", "total $5"],
    ["5, and no more", "5 and no more"],
    ["612.0 euros", "612.00 euros"],
    ["612", "612.0"],
    ["0.0", "-0"],
  ])("has a slip with %j as %j", (wanted, given) => {
    expect(verdict(wanted, given)).toBe("S");
  });

  it.each([
    ["1000000", "1e+06"],
    ["1000000000001", "1000000000000"],
    ["100000000000000000001", "100000000000000000000.0"],
    ["123456789.06", "123456789.16"],
    ["100", "1"],
    ["-3", "3"],
    ["3.5", "35"],
    ["3,5", "3.5"],
    ["01:05", "1:5"],
    ["1,05 EUR", "1,5 EUR"],
    ["10.0.0.10", "10.0.0.1"],
    ["1 2", "1, 2"],
    ["7", "7."],
    ["a b", "ab"],
    ["a", " a"],
    ["*  *", "* *"],
    ["..", "."],
    ["X . O", "X O ."],
    ["X..O", "X.O."],
    ["a\nb", "a\n\nb"],
    ["a", ""],
  ])("has no slip with %j as %j", (wanted, given) => {
    expect(verdict(wanted, given)).toBe("F");
  });

  it("has no slip in a word that was typed, or worked out", () => {
    expect(verdict("Hello ONA", "Hello Ona", "ona")).toBe("F");
    const reversed = (word) => [...word].reverse().join("");
    expect(judged(reversed, ["Tide"], (word) => reversed(word).toLowerCase())).toBe("F");
  });

  it("is left to review for 1 in the last of two decimal places, unless it is exact", () => {
    expect([verdict("Owed 1157.62", "owed: 1157.63"), verdict("5.2", "5.3")]).toEqual(["U", "F"]);
    expect(
      judged(
        () => "1157.62",
        [""],
        () => "1157.63",
        { isExact: true },
      ),
    ).toBe("F");
  });

  it("shows what it printed after the first difference, within a bound", () => {
    const work = () => `DEBUG\n${"x\n".repeat(500)}The end`;
    const [{ outcome }] = verdictsOn(
      partOf(() => 42, [""]),
      work,
    );
    expect(inEnglish(outcome.fault.cause)).toMatch(
      /^DEBUG\n\(and after that line\)\n(x\n){12}…\n(x\n){7}The end$/,
    );
  });
});

describe("the table of wording", () => {
  const solution = (n) => `The double is ${2 * n}`;
  it.each([
    ["is the solution's", solution, ["PP", "PP", "PP"]],
    ["has a slip", (n) => `the double is: ${2 * n}`, ["SS", "SS", "SS"]],
    ["gives the answers", (n) => `Twice: ${2 * n}`, ["OO", "PP", "FF"]],
    ["may do so", (n) => `${2 * n} or ${n * n}`, ["UU", "UU", "FF"]],
    ["has a wrong value", (n) => `Twice: ${n + 2}`, ["FF", "FF", "FF"]],
  ])("has a row for output that %s", (_, work, letters) => {
    const under = (wording) => judged(solution, [3, 10], work, { wording });
    expect([undefined, "free", "fixed"].map(under)).toEqual(letters);
  });

  it("yields to exact", () => {
    const settings = { wording: "free", isExact: true };
    expect(judged(solution, [3, 10], (n) => `the double is ${2 * n}`, settings)).toBe("FF");
  });

  it.each([undefined, "fixed"])("sets both whole outputs side by side, under %s", (wording) => {
    const [{ outcome }] = verdictsOn(
      partOf(solution, [3, 10], { wording }),
      (n) => `Well:\n${2 * n}`,
    );
    expect(outcome.fault ?? outcome.doubt.shown).toMatchObject({
      expected: { text: "The double is 6" },
      cause: { text: "Well:\n6" },
    });
  });
});

describe("prompts", () => {
  const ask = (prompt, line) => [
    ["prompt", prompt],
    ["typed", String(line)],
  ];
  const hello = (name) => [...ask("Name: ", name), ["output", `Hello ${name}\n`]];

  it.each([
    ["Your name: ", "PP"],
    ["Who are you?\n", "PP"],
    ["Welcome\nWho are you?\n", "OO"],
  ])("may be printed, as %j is", (text, letters) => {
    const work = (name) => [["output", text], ...ask("", name), ["output", `Hello ${name}\n`]];
    expect(judged(hello, ["Ann", "Bo"], work)).toBe(letters);
  });

  it("must be answered, but for the solution's pause", () => {
    const again = (...lines) => [
      ...lines.flatMap((line) => ask("Mark: ", line)),
      ["output", "Saved\n"],
    ];
    const paused = (line) => [...again(line), ...ask("Press Enter", "")];
    const once = (line, ...rest) => ({ pieces: again(line), unreadLines: rest.length });
    expect(judged(again, ["5", "11\n7"], once)).toBe("PF");
    expect(judged(paused, ["5\n\n"], (line) => ({ pieces: again(line), unreadLines: 1 }))).toBe(
      "P",
    );
  });
});

describe("files", () => {
  const leaving = (left) => () => ({ pieces: [], ...left });
  const given = { "d.txt": "a\n" };
  it.each([
    [{ deleted: ["d.txt"] }, {}, "d.txt to be deleted, it is still there"],
    [{}, { deleted: ["d.txt"] }, "line 1 of d.txt to be: a, it deleted that file"],
    [{}, { files: { "d.txt": "" } }, "line 1 of d.txt to be: a, nothing more"],
    [{ files: { "d.txt": "b" } }, {}, "line 1 of d.txt to be: b, a"],
    [{ deleted: ["d.txt"] }, { deleted: ["d.txt"] }, undefined],
    [{}, { files: { "d.txt": "a\r\n", "own.log": "x" } }, undefined],
    [{ files: { "out.txt": "b" } }, { files: { "Out.TXT": "b" } }, undefined],
    [{ deleted: undefined }, { deleted: ["d.txt"] }, undefined],
  ])("that the solution leaves as %j, and the work as %j", (ours, theirs, shown) => {
    const [
      {
        outcome: { fault },
      },
    ] = verdictsOn(partOf(leaving(ours), [""], { given }), leaving(theirs));
    expect(fault && [fault.expected, fault.cause].map(inEnglish).join(", ")).toBe(shown);
  });
});
