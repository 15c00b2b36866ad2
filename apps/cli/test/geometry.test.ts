import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { folder, MAIN, ROOT, saved, shell, tapete } from "./tapete.js";

const EXAMPLE = `${ROOT}packages/geometry/example/quadrats`;
const contentsOf = (name) => readFileSync(`${folder}/${name}`, "utf8");

describe("geometry select", () => {
  it("prints one vertex a line, in input order", () => {
    const args = ["geometry", "select", `${EXAMPLE}.csv`, "--area", "100", "--point", "14,12"];
    expect(tapete(args).stdout).toBe("Punt2D(1, 6)\nPunt2D(-3, 4)\nPunt2D(5, -2)\nPunt2D(6, 1)\n");
  });

  it("answers standard input as it arrives, for a negative point", async () => {
    const child = spawn(process.execPath, [
      MAIN,
      ..."geometry select - --area 0 --point -3,4".split(" "),
    ]);
    child.stdin.write("x;y;mida\n-3,5;4;1\n");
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
    ["- --area 1", "--point"],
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

  it("does not write over its input", () => {
    const { stderr } = tapete(`geometry draw ${saved("q.csv", "0,0,1")} --output ./q.csv`);
    expect(stderr).toContain("it is the input file");
    expect(contentsOf("q.csv")).toBe("0,0,1");
  });

  it("writes into a named pipe without replacing it", () => {
    const script =
      "mkfifo fifo; echo 0,0,1 | tapete geometry draw - --output fifo & cat fifo; test -p fifo";
    expect(shell(script)).toMatchObject({ status: 0, stdout: expect.stringContaining("<rect") });
  });
});
