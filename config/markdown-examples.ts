import { transformWithOxc, type Plugin } from "vite";

const CODE_BLOCK = /^```[jt]s\n(.*?)^```$/gms;
const IMPORT = /^import (?:\* as )?(\{.*?\}|\w+) from (".*?");/gms;
const STATED_RESULT = /^( *)(\S.*); \/\/ => (.*)$/gm;

/**
 * Lets vitest run a Markdown file. Each `js` or `ts` block is one test, and a line
 * `expression; // => value` is an assertion. A block that asserts nothing fails.
 */
export function markdownExamples(): Plugin {
  return {
    name: "markdown-examples",
    enforce: "pre",
    async transform(markdown, id) {
      if (!id.endsWith(".md")) return undefined;
      const tests = [...markdown.matchAll(CODE_BLOCK)].map(([, code = ""], i) =>
        toTest(code, i + 1),
      );
      return ['import { expect, it } from "vitest";', ...(await Promise.all(tests))].join("\n");
    },
  };
}

async function toTest(example: string, position: number): Promise<string> {
  const asserting = example.replace(STATED_RESULT, "$1expect($2).toEqual($3);");
  const { code } = await transformWithOxc(asserting, "example.ts", { tsconfig: false });
  const body = code.replace(/^export \{\};$/m, "").replace(IMPORT, "const $1 = await import($2);");
  return `it("runs example ${position} as written", async () => { expect.hasAssertions();\n${body}});`;
}
