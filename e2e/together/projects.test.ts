import { execFileSync } from "node:child_process";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, it } from "vitest";
import { manifest, ROOT } from "../workspace.js";

it("takes no edit of geometry or memory to the marker", () => {
  const files = "--files=packages/geometry/src/index.ts,packages/memory/src/index.ts";
  const json = execFileSync(
    "npx",
    ["nx", "show", "projects", "--affected", "-t", "test", "--json", files],
    { cwd: ROOT },
  );
  expect(JSON.parse(json).sort()).toEqual(["cli", "geometry", "input", "memory", "web"]);
});

// It follows the test above, since Nx's rule needs the graph that it leaves.
it("lets the CLI import nothing of the marker's", async () => {
  const eslint = new ESLint({
    cwd: ROOT,
    overrideConfig: tseslint.configs.disableTypeChecked,
    ruleFilter: ({ ruleId }) => ruleId.startsWith("@nx/"),
  });
  const code = 'import "@tapete/geometry";\nimport "@tapete/judge/model";';
  const [{ messages }] = await eslint.lintText(code, { filePath: "apps/cli/src/main.ts" });
  expect(messages.map(({ line }) => line)).toEqual([2]);
});

it("pins one Pyodide, since the page's code and its Python come from different packages", () => {
  const { pyodide } = manifest(ROOT, "marking/student-page").devDependencies;
  expect(manifest(ROOT, "marking/command").dependencies).toEqual({ pyodide });
});
