// Each boundary that a lint rule holds is crossed here. The solitaire's has its test in that package.
import { execFileSync } from "node:child_process";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, it } from "vitest";
import { ROOT } from "../workspace.js";

async function lint(filePath, code, rules) {
  const eslint = new ESLint({
    cwd: ROOT,
    overrideConfig: tseslint.configs.disableTypeChecked,
    ruleFilter: ({ ruleId }) => ruleId.startsWith(rules),
  });
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages;
}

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
  const code = 'import "@tapete/geometry";\nimport "@tapete/judge/model";';
  const messages = await lint("apps/cli/src/main.ts", code, "@nx/");
  expect(messages.map(({ line }) => line)).toEqual([2]);
});

it.each([
  ['import { spawn } from "node:child_process";', ["no-restricted-imports"]],
  ["await import(process.argv[2]);", ["no-restricted-syntax"]],
  ['await import("./memory/play.js");', []],
])("in the CLI, %s breaks %j", async (code, rules) => {
  const messages = await lint("apps/cli/src/main.ts", code, "no-restricted-");
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});

it.each([
  [
    "model/text.ts",
    'import type { Say } from "../words/catalogue.js";',
    ["model/ -> words/ -> model/"],
  ],
  ["lab/weigh.ts", 'export { pythonOn } from "../python/python.js";', ["lab/ -> python/ -> lab/"]],
  ["model/outcome/note.ts", 'type L = import("../lab.js").Lab;', ["outcome/ -> lab -> outcome/"]],
  ["python/python.ts", 'import { linesOf } from "../model/text.js";', []],
])("in the judge's %s, %s closes the circles %j", async (file, code, circles) => {
  const messages = await lint(`marking/judge/src/${file}`, code, "tapete/no-folder-circle");
  expect(messages.map(({ message }) => /: (.*)\./.exec(message)[1])).toEqual(circles);
});
