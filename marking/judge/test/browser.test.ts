import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import { expect, it } from "vitest";

/** A page's own code. Its host stands in for Python, and knows each work's `double` by its text. */
const PAGE = `
import { assemble, markHandIn, readLabFolder } from "@tapete/judge/lab";
import { Source } from "@tapete/judge/model";
import { pythonOn } from "@tapete/judge/python";
import { markLines, sayIn } from "@tapete/judge/words";

const LISTS = "definitions names members foreign imported starred free builtIns words".split(" ");
const OUTLINE = { ...Object.fromEntries(LISTS.map((name) => [name, []])), imports: {} };
const host = {
  version: () => "3.13.0",
  installed: () => ({ packages: [], sitePaths: [] }),
  start: async (files) => ({
    async ask({ kind, files: outlined, scripts }, _, hear) {
      if (kind === "outline") return void hear(outlined.map(() => OUTLINE));
      const factor = /(\\d) \\* n/.exec(new TextDecoder().decode(files[0][1]))?.[1] ?? 0;
      for (const step of scripts.flat()) {
        const n = /double\\((\\d)/.exec(step)?.[1];
        const output = n ? factor * n + "\\n" : "";
        hear([{ kind: "returned", output, shown: output, hasValue: output !== "" }]);
      }
    },
    close: async () => {},
  }),
};

globalThis.check = async (labFiles, work) => {
  const files = Object.entries(labFiles).map(([path, text]) => new Source(path, text));
  const read = (entry) => files.filter(({ path }) => path.startsWith(entry));
  const entries = files.map(({ path }) => path.split("/")[0]);
  const lab = await assemble(readLabFolder({ name: "twice", entries, read }, [pythonOn(host)]));
  const handIn = { sources: [new Source("twice.py", work)], others: [], texts: [], unopened: [] };
  const mark = await markHandIn(lab, lab.checks, handIn);
  return markLines(mark, sayIn("ca")).map(({ text }) => text).join("\\n");
};`;

const LAB = {
  "solution/twice.py": "def double(n):\n    return 2 * n\n",
  "starter/twice.py": "def double(n):\n    pass\n",
  "tests/twice.txt": ">>> from twice import double\n>>> double(1)\n2\n>>> double(4)\n8\n",
};

it("is bundled for a browser with no shim, and marks there with a host of its own", async () => {
  // For a browser, esbuild refuses any module of Node's.
  const { outputFiles } = await build({
    stdin: { contents: PAGE, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "browser",
    conditions: ["@tapete/source"],
    write: false,
  });
  const page = createContext({ TextDecoder, TextEncoder });
  runInContext(outputFiles[0].text, page);

  expect(await page.check(LAB, "def double(n):\n    return 2 * n")).toMatch(
    /^Nota: 10,00 sobre 10/,
  );
  expect(await page.check(LAB, "def double(n):\n    return 3 * n")).toMatch(
    /^Nota: 0,00 sobre 10.*double\(1\)\s+esperat: +2\s+obtingut: +3/s,
  );
});
