import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, it } from "vitest";

const eslint = new ESLint({
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId === "tapete/no-folder-circle",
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
])("in %s, %s closes the circles %j", async (file, code, circles) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ message }) => /: (.*)\./.exec(message)[1])).toEqual(circles);
});
