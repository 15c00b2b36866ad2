import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { folder, MAIN, ROOT, saved, shell, tapete } from "../../../config/test/tapete.js";
import { inTerminal } from "../../../config/test/terminal.js";

const EXAMPLE = `${ROOT}packages/geometry/example/quadrats`;
const contentsOf = (name) => readFileSync(`${folder}/${name}`, "utf8");

describe("geometry select", () => {
  it("prints one vertex a line, in input order", () => {
    const args = ["geometry", "select", `${EXAMPLE}.csv`, "--area", "100", "--point", "14,12"];
    expect(tapete(args).stdout).toBe("Punt2D(1, 6)\nPunt2D(-3, 4)\nPunt2D(5, -2)\nPunt2D(6, 1)\n");
  });

  it.each([
    ["--area|8", "Punt2D(20, 20)\n"],
    ["--point|1,1", "Punt2D(0, 0)\n"],
    ["--point|21 22.5", "Punt2D(20, 20)\n"],
    ["--point|1, 1", "Punt2D(0, 0)\n"],
  ])("takes %s alone", (args, stdout) => {
    const input = "0,0,2\n20,20,3";
    expect(tapete(["geometry", "select", "-", ...args.split("|")], { input })).toMatchObject({
      status: 0,
      stdout,
    });
  });

  it.each([
    ["--area 0.01", ""],
    ["--area 0.00999999999999999999999", "Punt2D(0.7, 0)\n"],
    ["--point 0.8,0", "Punt2D(0.7, 0)\n"],
    ["--point 0.80000000000000000001,0", ""],
  ])("decides %s on the numbers as typed", (args, stdout) => {
    expect(tapete(`geometry select - ${args}`, { input: "0.7,0,0.1" })).toMatchObject({
      status: 0,
      stdout,
    });
  });

  it("refuses a folder as standard input", () => {
    expect(shell("tapete geometry select - --area 1 < .")).toMatchObject({
      status: 2,
      stderr: "error: Cannot read standard input: illegal operation on a directory\n",
    });
  });

  it("answers standard input as it arrives, for a negative point", async () => {
    const child = spawn(process.execPath, [
      MAIN,
      ..."geometry select - --area 0 --point -3,4".split(" "),
    ]);
    child.stdin.write('"x","y","mida"\n-3.5,4,1\n');
    expect(String(await once(child.stdout, "data"))).toBe("Punt2D(-3.5, 4)\n");
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("stops quietly when the reader of an endless selection leaves", () => {
    const script =
      "yes 0,0,2 | tapete geometry select - --area 1 --point 1,1 | head -1; echo ${PIPESTATUS[1]}";
    expect(shell(script)).toMatchObject({ stdout: "Punt2D(0, 0)\n0\n", stderr: "" });
  });

  it("prints what came before a bad row, then names it as text", () => {
    const input = "0,0,2\n\x1b[2J,0,2\n1,1,2\n";
    expect(tapete("geometry select - --area 1 --point 1,1", { input })).toMatchObject({
      status: 2,
      stdout: "Punt2D(0, 0)\n",
      stderr: 'error: standard input: line 2, column x: "\\u001b[2J" is not a number\n',
    });
  });

  it.each([
    ["-", "give --area, --point or both"],
    ["- --point 1,1 --point 2,2", "only once"],
    ["- --area 1 --area 2", "only once"],
    ["- --area 1 --decimal dot", "Give point or comma"],
    ["- --area 1 --point 1", "two numbers"],
    ["- --area 1 --point 1,5,2", "two numbers"],
    ["- --area 1 --point 1,", "two numbers"],
    ["- --area 2,5 --point 1,1", "Give a number"],
    [". --area 1 --point 1,1", "Cannot read .: illegal operation on a directory"],
  ])("refuses %s", (args, message) => {
    expect(tapete(`geometry select ${args}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("geometry select --csv", () => {
  const matching = (input) => tapete("geometry select - --area 100 --csv", { input });

  it.each([
    ["every column", "Títol\nnom,x,y,size\nA,0,0,10\nB,0,0,20\n", "nom,x,y,size\nB,0,0,20\n"],
    ["semicolons and commas", "x;y;mida\r\n-4,50;2;1,1e2\r\n", "x;y;mida\n-4,50;2;1,1e2\n"],
    ["quoted text", 'x,y,mida,n\n0,0,20, "a, ""b""\nc"', 'x,y,mida,n\n0,0,20,"a, ""b""\nc"\n'],
    ["a header where there was none", "0\t0\t20\t", "x\ty\tmida\n0\t0\t20\n"],
    ["a declared separator", "sep=|\nx|y|mida\n0|0|20", "sep=|\nx|y|mida\n0|0|20\n"],
    ["the header when nothing matches", "x,y,mida\n0,0,1", "x,y,mida\n"],
    ["nothing for a blank file", "", ""],
  ])("prints %s", (_, input, stdout) => {
    expect(matching(input)).toMatchObject({ status: 0, stdout });
  });

  it("keeps formulas as text and signed numbers as numbers", () => {
    const { stdout } = matching("x;y;mida;=a;b;c;d;e;f\n-1;+2;20;-1+1;@a; =1;+a;-1.234,5;-5 %");
    expect(stdout).toBe(
      `x;y;mida;"'=a";b;c;d;e;f\n-1;+2;20;"'-1+1";"'@a";"' =1";"'+a";-1.234,5;-5 %\n`,
    );
  });

  it("pipes into draw, though the row that settled the decimal mark is left out", () => {
    saved("marks.csv", "x;y;mida;colour\n0.5;0;1\n-1.234;1,200;20;#ff0000");
    const { stdout } = shell(
      "tapete geometry select marks.csv --area 100 --csv | tapete geometry draw -",
    );
    expect(stdout).toContain('stroke="#ff0000"><title>Quadrat(Punt2D(-1.234, 1200), 20)');
  });

  it("refuses to pass on a letter that is not UTF-8", () => {
    const { status, stderr } = matching(Buffer.from("x,y,mida,nom\n0,0,20,García", "latin1"));
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("line 2: a letter would be lost"),
    ]);
  });

  it("spells out control characters on a terminal", async () => {
    const file = saved("control.csv", "x,y,mida,nom\n0,0,20,\x1b[2J");
    const terminal = inTerminal(`geometry select ${file} --area 1 --csv`);
    await terminal.until(() => expect(terminal.screen()).toContain("0,0,20,\\u001b[2J"));
  });
});

describe("geometry draw", () => {
  it("draws the example as its committed picture, to a file or to standard output", () => {
    const picture = readFileSync(`${EXAMPLE}.svg`, "utf8");
    expect(tapete(["geometry", "draw", `${EXAMPLE}.csv`]).stdout).toBe(picture);
    tapete(["geometry", "draw", `${EXAMPLE}.csv`, "--output", saved("out.svg", "old")]);
    expect(contentsOf("out.svg")).toBe(picture);
  });

  it.each([
    ["a bad row", "0,0,1\n0,0,?", "line 2"],
    ["a header alone", "x,y,mida", "nothing to draw"],
    ["a blank file", "", "nothing to draw"],
    ["too many squares", "0,0,1\n".repeat(1_000_001), "1,000,000"],
  ])("leaves an existing file as it was after %s", (_, input, message) => {
    const { status, stderr } = tapete(`geometry draw - --output ${saved("old.svg", "old")}`, {
      input,
    });
    expect([status, contentsOf("old.svg")]).toEqual([2, "old"]);
    expect(stderr).toContain(message);
  });

  it("leaves the old picture whole, and nothing else, when only part of the new one fits", () => {
    saved("many.csv", "0,0,1\n".repeat(100));
    saved("full.svg", "old");
    const before = readdirSync(folder);
    expect(shell("ulimit -f 1; tapete geometry draw many.csv --output full.svg")).toMatchObject({
      status: 2,
      stderr: "error: Cannot write full.svg: file too large\n",
    });
    expect([contentsOf("full.svg"), readdirSync(folder)]).toEqual(["old", before]);
  });

  it.each([
    ["q.csv --output ./q.csv", "it is the input file"],
    ["- --output q.csv < q.csv", "it is the input file"],
    ["- --output q.csv < <(cat q.csv)", "end its name with .svg"],
    ["q.csv --output o.PNG", "end its name with .svg"],
    ["q.csv --output a.svg --output b.svg", "only once"],
    ["q.csv --output nowhere/a.svg", "Cannot write nowhere/a.svg: no such file"],
    ["q.csv --output q.csv/a.svg", "Cannot write q.csv/a.svg: not a directory"],
    ["q.csv/a.csv --output out.svg", "Cannot read q.csv/a.csv: not a directory"],
  ])("refuses %s", (args, message) => {
    saved("q.csv", "0,0,1");
    saved("out.svg", "old");
    const { status, stderr } = shell(`tapete geometry draw ${args}`);
    expect([status, contentsOf("q.csv")]).toEqual([2, "0,0,1"]);
    expect(stderr).toContain(message);
  });

  it("does not replace a read-only file", () => {
    chmodSync(`${folder}/${saved("kept.svg", "old")}`, 0o444);
    const { status, stderr } = tapete("geometry draw - --output kept.svg", { input: "0,0,1" });
    expect([status, contentsOf("kept.svg")]).toEqual([2, "old"]);
    expect(stderr).toContain("it is read-only");
  });

  it("writes through a link, and keeps the file's permissions", () => {
    chmodSync(`${folder}/${saved("target.svg", "old")}`, 0o660);
    symlinkSync("target.svg", `${folder}/link.svg`);
    tapete("geometry draw - --output link.svg", { input: "0,0,1" });
    expect(contentsOf("target.svg")).toContain("<rect");
    expect(lstatSync(`${folder}/link.svg`).isSymbolicLink()).toBe(true);
    expect(statSync(`${folder}/target.svg`).mode & 0o777).toBe(0o660);
  });

  it("writes into a named pipe without replacing it", () => {
    const script =
      "mkfifo fifo; echo 0,0,1 | tapete geometry draw - --output fifo & cat fifo; test -p fifo";
    expect(shell(script)).toMatchObject({ status: 0, stdout: expect.stringContaining("<rect") });
  });
});
