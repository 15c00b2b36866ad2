import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { emptyProject, LIBRARIES, manifest, ROOT, sh } from "./workspace.js";

const world = inject("world");
const bin = (name) => `"${join(ROOT, "node_modules/.bin", name)}"`;

/** For each library: an entry to import, a string expression that uses it as `lib`, and its value. */
const USES = {
  "card-adt": [
    "card-adt/array",
    "String(new lib.ArrayQueue(0).enqueue({ palo: 1, numero: 1 }))",
    "false",
  ],
  geometry: ["geometry", "new lib.Punt2D(3, 4).toString()", "Punt2D(3, 4)"],
  memory: ["memory", "lib.parseBoard('A🐶').get([0, 1])", "🐶"],
  solitaire: ["solitaire", "String(lib.exact().mean.numerator)", "180"],
};

function bundle(contents, resolveDir) {
  return buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    platform: "browser",
    write: false,
  }).outputFiles[0].text;
}

describe.each(LIBRARIES)("@tapete/%s, installed alone", (name) => {
  const [entry, use, value] = USES[name];
  const project = emptyProject(world);
  const installed = join(project, "node_modules/@tapete", name);
  beforeAll(() => sh(`npm install --prefer-online @tapete/${name}`, project));

  it("brings nothing with it, but for card-adt with solitaire", () => {
    const lock = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
    const expected = name === "solitaire" ? ["card-adt", name] : [name];
    expect(Object.keys(lock.packages).slice(1)).toEqual(
      expected.map((each) => `node_modules/@tapete/${each}`),
    );
  });

  it.each([
    ["use.mjs", `import * as lib from "@tapete/${entry}";`],
    ["use.cjs", `const lib = require("@tapete/${entry}");`],
  ])("works from %s", async (file, load) => {
    writeFileSync(join(project, file), `${load} console.log(${use});`);
    expect(await sh(`node ${file}`, project)).toBe(`${value}\n`);
  });

  it.each([
    ["nodenext", "nodenext", "typed.mts typed.cts"],
    ["bundler", "esnext", "typed.mts"],
  ])("has types under %s", async (resolution, module, files) => {
    const source = `import * as lib from "@tapete/${entry}";
      export const text: string = ${use};
      // @ts-expect-error: this would be allowed if the package had no types.
      lib.absent;`;
    for (const file of files.split(" ")) writeFileSync(join(project, file), source);
    const flags = `--noEmit --strict --target es2022 --module ${module} --moduleResolution ${resolution}`;
    expect(await sh(`${bin("tsc")} ${flags} ${files}`, project)).toBe("");
  });

  it("holds its build, source, README and licence, and every file that it exports", () => {
    const files = readdirSync(installed, { recursive: true }).filter((file) =>
      /\.|LICENSE/.test(file),
    );
    const targets = Object.values(manifest(installed).exports).flatMap(Object.values);
    expect(files).toEqual(
      expect.arrayContaining(["README.md", "LICENSE", ...targets.map((path) => path.slice(2))]),
    );
    const allowed = /^(dist\/|src\/(?!.*\.test\.)|README.md|LICENSE|CHANGELOG.md|package.json)/;
    expect(files.filter((file) => !allowed.test(file))).toEqual([]);
  });

  it("builds when it is packed", async () => {
    const folder = join(world.copy, "packages", name);
    rmSync(join(folder, "dist"), { recursive: true });
    const [{ files }] = JSON.parse(await sh("npm pack --dry-run --json", folder));
    expect(files.map(({ path }) => path)).toContain("dist/index.js");
  });

  it("is clean under publint and attw", async () => {
    const folder = join(world.copy, "packages", name);
    expect(await sh(`${bin("publint")} --strict`, folder)).toContain("All good");
    await sh(`${bin("attw")} --pack --profile esm-only --exclude-entrypoints engine`, folder);
  });

  it("bundles for a browser, and runs with none of Node's globals", () => {
    const everyEntry = Object.keys(manifest(installed).exports)
      .filter((path) => path !== "./engine")
      .map(
        (path, index) =>
          `import * as entry${index} from "@tapete/${name}${path.slice(1)}"; page.all = entry${index};`,
      );
    const page = {};
    const source = `${everyEntry.join("\n")} import * as lib from "@tapete/${entry}"; page.result = ${use};`;
    runInNewContext(bundle(source, project), { page });
    expect(page.result).toBe(value);
  });

  if (name !== "solitaire") return;

  it("holds no container, and leaves out of a bundle the unit that is not injected", () => {
    expect(readFileSync(join(installed, "dist/index.js"), "utf8")).not.toMatch(
      /(Array|Linked)(Queue|Stack)/,
    );
    const source = `import * as linked from "@tapete/card-adt/linked";
      import { iniciaBaraja, Solitario } from "@tapete/solitaire";
      new Solitario(iniciaBaraja(), linked).finish();`;
    const classes = new Set(bundle(source, project).match(/(Array|Linked)(Queue|Stack)/g));
    expect(classes).toEqual(new Set(["LinkedQueue", "LinkedStack"]));
  });
});

it.each(["apps/cli", "marking/command"])("%s is clean under publint", async (folder) => {
  expect(await sh(`${bin("publint")} --strict`, join(world.copy, folder))).toContain("All good");
});
