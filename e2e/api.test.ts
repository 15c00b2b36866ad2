import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { LIBRARIES, ROOT } from "./workspace.js";

/** The bundler names a shared file after its contents, as in `containers-Dm4XE_za.js`. */
const CHUNK_HASH = /-[\w-]{8}(?=\.(?:d\.ts|js)\b)/g;

it.each(LIBRARIES)(
  "each class and function of %s has the name that it is exported by",
  async (name) => {
    const dist = join(ROOT, "packages", name, "dist");
    const entries = readdirSync(dist, { recursive: true }).filter((file) =>
      file.endsWith("index.js"),
    );
    const modules = await Promise.all(entries.map((file) => import(join(dist, file))));
    const functions = modules
      .flatMap(Object.entries)
      .filter(([, value]) => typeof value === "function");
    expect(functions).not.toEqual([]);
    expect(functions.map(([, value]) => value.name)).toEqual(functions.map(([key]) => key));
  },
);

describe.each(LIBRARIES)("the public declarations of %s", (name) => {
  const dist = join(ROOT, "packages", name, "dist");
  const files = readdirSync(dist, { recursive: true })
    .filter((file) => file.endsWith(".d.ts"))
    .sort();

  it("match the committed snapshot", async () => {
    const declarations = files.map(
      (file) => `// ${file}\n${readFileSync(join(dist, file), "utf8")}`,
    );
    const text = declarations.join("\n").replace(CHUNK_HASH, "");
    await expect(text).toMatchFileSnapshot(join(ROOT, "api", `${name}.txt`));
  });

  it("each have a doc comment", () => {
    const paths = files.map((file) => join(dist, file));
    const program = ts.createProgram(paths, { types: [], noLib: true });
    const checker = program.getTypeChecker();
    const exported = paths.flatMap((path) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))),
    );
    const bare = exported.filter(
      (symbol) => checker.getAliasedSymbol(symbol).getDocumentationComment(checker).length === 0,
    );
    expect(exported).not.toEqual([]);
    expect(bare.map((symbol) => symbol.name)).toEqual([]);
  });
});
