import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, it } from "vitest";

const eslint = new ESLint({
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.startsWith("no-restricted-"),
});

it.each([
  ['import { spawn } from "node:child_process";', ["no-restricted-imports"]],
  ["await import(process.argv[2]);", ["no-restricted-syntax"]],
  ['await import("./memory/play.js");', []],
])("in the CLI, %s breaks %j", async (code, rules) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: "src/main.ts" });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
