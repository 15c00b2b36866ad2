import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, it } from "vitest";

const eslint = new ESLint({
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.startsWith("no-restricted-"),
});

async function rulesBrokenBy(code) {
  const [result] = await eslint.lintText(code, { filePath: "src/exercise/solitario.ts" });
  return result.messages.map((message) => message.ruleId);
}

it.each([
  ['import { ArrayQueue } from "@tapete/card-adt/array";', "no-restricted-imports"],
  ['export * from "@tapete/card-adt/linked";', "no-restricted-imports"],
  ['import "../../../card-adt/src/array/index.js";', "no-restricted-imports"],
  ['await import("@tapete/card-adt/array");', "no-restricted-syntax"],
])("the linter refuses %s", async (code, rule) => {
  expect(await rulesBrokenBy(code)).toEqual([rule]);
});

it("the linter allows card-adt's root entry", async () => {
  expect(await rulesBrokenBy('import type { Queue } from "@tapete/card-adt";')).toEqual([]);
});
