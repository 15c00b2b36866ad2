import { mkdirSync } from "node:fs";
import { BUILT_IN } from "@tapete/guest";
import { describe, expect, it } from "vitest";
import { NO_SPARE_SLOT, ringSource } from "../../../config/test/modules.js";
import { folder, saved, tapete } from "../../../config/test/tapete.js";
import ts from "../../../config/typescript.js";

it.each(["adt check --help", "adt trace --help", "adt check absent"])(
  "names every built-in container in %s",
  (command) => {
    const { stdout, stderr } = tapete(command);
    expect((stdout + stderr).replace(/\s+/g, " ")).toContain([...BUILT_IN.keys()].join(", "));
  },
);

it("names the lab that asks for a Python file", () => {
  expect(tapete(`adt check ${saved("memory.py", "class Memory: pass")}`).stdout).toContain(
    "Try: tapete lab check memory memory.py",
  );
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
    const endless = saved("endless.mjs", ringSource({ change: ["% this.info.length", ""] }));
    expect(trace(endless, "enqueue 1..3", "--capacity", "2").match(/.*<-.*/g)).toEqual([
      "enqueue(3)    true      true or false  <- accepted while full: its capacity is 2",
    ]);
  });

  it("refuses calls that it cannot read", () => {
    const stderr = expect.stringContaining('Cannot trace "shift"');
    expect(tapete("adt trace array shift")).toMatchObject({ status: 2, stdout: "", stderr });
  });
});
