import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { ROOT } from "./workspace.js";

const CODE_BLOCK = /^```(js|ts|tsx)\n(.*?)^```$/gms;
const READMES = [
  "README.md",
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
].filter((readme) => existsSync(join(ROOT, readme)));

/** A user's strict project. It lacks our source condition, so it sees the built declarations. */
const { options } = ts.convertCompilerOptionsFromJson(
  {
    strict: true,
    target: "es2022",
    lib: ["es2023", "dom"],
    types: [],
    module: "nodenext",
    moduleDetection: "force",
    jsx: "react-jsx",
    skipLibCheck: true,
  },
  ROOT,
);

/** Each block as a file beside its README, padded so that its lines keep their numbers. */
function examplesIn(readme) {
  const markdown = readFileSync(join(ROOT, readme), "utf8");
  return [...markdown.matchAll(CODE_BLOCK)].map(({ 1: language, 2: code, index }) => {
    const line = markdown.slice(0, index).split("\n").length;
    const path = join(ROOT, `${readme}.${line}.${language === "tsx" ? "tsx" : "ts"}`);
    return { name: `${readme}:${line}`, path, code: "\n".repeat(line) + code };
  });
}

/** Returns a function that gives the errors of one of the files. */
function compile(files) {
  const host = ts.createCompilerHost(options);
  host.readFile = (wanted) =>
    files.find(({ path }) => path === wanted)?.code ?? ts.sys.readFile(wanted);
  const program = ts.createProgram(
    files.map(({ path }) => path),
    options,
    host,
  );
  return ({ path }) =>
    ts.formatDiagnostics(ts.getPreEmitDiagnostics(program, program.getSourceFile(path)), host);
}

describe("as strict TypeScript", () => {
  const examples = READMES.flatMap(examplesIn);
  const mistake = {
    path: join(ROOT, "mistake.ts"),
    code: 'import { ArrayQueue } from "@tapete/card-adt/array"; new ArrayQueue(2).enqueue("a");',
  };
  const made = {
    path: join(ROOT, "made.ts"),
    code: `/// <reference lib="esnext.iterator" />
      import type { Carta } from "@tapete/card-adt";
      import * as array from "@tapete/card-adt/array";
      import * as linked from "@tapete/card-adt/linked";
      import { selecQuadrats } from "@tapete/geometry";
      const [a, b, c, d] = [array.createQueue(3), array.createStack(3), linked.createQueue(3), linked.createStack(3)];
      export const cards: (Carta | undefined)[] = [a.peek(), b.peek(), c.peek(), d.peek()];
      export const two: string[] = selecQuadrats([], 0, { x: 0, y: 0 }).take(2).toArray();`,
  };
  const errorsIn = compile([...examples, mistake, made]);

  it.each(examples.map((example) => [example.name, example]))("%s compiles", (_, example) => {
    expect(errorsIn(example)).toBe("");
  });

  it("the factories make containers of cards, and a selection has the iterator's methods", () => {
    expect(errorsIn(made)).toBe("");
  });

  it("a queue holds cards unless it is given another type", () => {
    expect(errorsIn(mistake)).toContain("is not assignable to parameter of type 'Carta'");
  });
});
