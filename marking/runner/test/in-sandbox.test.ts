import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON, HAS_SANDBOX } from "../../../config/toolchains.js";
import { checkPath } from "../src/labs/check.js";
import { openLab } from "../src/labs/open.js";
import { writeStarter } from "../src/labs/starter.js";
import { chooseSandbox, NO_SANDBOX } from "../src/process/sandbox.js";
import { folderOf } from "./work.js";

const secret = join(folderOf({ secret: "" }), "secret");

/** Each language's file, with a function that says whether it can see the secret, and its tests. */
const LABS = {
  Python: [
    HAS_PYTHON,
    "f.py",
    `import os\ndef sees():\n    return os.path.exists("${secret}")\n`,
    ">>> from f import sees\n>>> sees()\nFalse\n",
  ],
  Pascal: [
    HAS_PASCAL,
    "f.pas",
    `unit f; interface function Sees: Boolean; implementation uses SysUtils;
     function Sees: Boolean; begin Sees := FileExists('${secret}') end; end.`,
    ">>> uses f;\n>>> Sees\nFALSE\n",
  ],
  TypeScript: [
    true,
    "f.ts",
    `import { existsSync } from "node:fs";\nexport const sees = () => existsSync("${secret}");`,
    '>>> import { sees } from "./f.js"\n>>> sees()\nfalse\n',
  ],
};

describe.runIf(HAS_SANDBOX).concurrent("the sandbox", () => {
  it.for(Object.keys(LABS))("holds a mark in %s, beside one without it", async (name, { skip }) => {
    const [canRun, file, code, tests] = LABS[name];
    skip(!canRun);
    const lab = folderOf({ "lab.yaml": `files: [${file}]`, "tests/f.txt": tests });
    const scoreIn = async (sandbox) =>
      (await checkPath(await openLab(lab, sandbox), folderOf({ [file]: code }))).score;
    expect(await Promise.all([chooseSandbox(true, []), NO_SANDBOX].map(scoreIn))).toEqual([10, 0]);
  });

  it.runIf(HAS_PYTHON)("holds the solution as a starter is made from it", async () => {
    const trace = join(folderOf(), "trace");
    const lab = folderOf({
      "solution/f.py": `def one():\n    return 1\nopen("${trace}", "w")\n`,
      "tests/f.txt": ">>> from f import one\n>>> one()\n1\n",
    });
    await writeStarter(lab, chooseSandbox(true, []), folderOf());
    expect(existsSync(trace)).toBe(false);
    await writeStarter(lab, NO_SANDBOX, folderOf());
    expect(existsSync(trace)).toBe(true);
  });
});
