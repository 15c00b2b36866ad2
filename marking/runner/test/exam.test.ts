import { expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { writeStarter } from "../src/labs/starter.js";
import { NO_SANDBOX } from "../src/process/sandbox.js";
import { filesIn, folderOf, marked } from "./work.js";

const SOLUTION = {
  "ex1.py": "print(2 * int(input()))\n",
  "ex2.py": "def triple(n):\n    return 3 * n\n",
};

it.runIf(HAS_PYTHON)(
  "marks an exam with only hidden tests, whose handout has nothing to check",
  async () => {
    const lab = folderOf({
      "lab.yaml": "reveal: false\nforbid: { ex2: [sum] }",
      "solution/ex1.py": SOLUTION["ex1.py"],
      "solution/ex2.py": SOLUTION["ex2.py"],
      "hidden/ex1/renta-30000.in": "30000\n",
      "hidden/ex2.txt": ">>> from ex2 import triple\n>>> triple(30000)\n90000\n",
    });
    const mark = await marked(lab, {
      "Ejercicio_1.py": "print(input())",
      "ex2.py": SOLUTION["ex2.py"],
    });
    expect(mark.parts.map(({ score }) => score)).toEqual([0, 10]);
    expect(mark.text).toContain("Failed: a hidden example");
    expect(mark.text).not.toContain("30000");

    const handout = folderOf();
    expect(await writeStarter(lab, NO_SANDBOX, handout)).toMatchObject({ hasChecks: false });
    expect(filesIn(handout)["ex2.py"]).toContain("def triple(n):");
    expect(JSON.stringify(filesIn(handout))).not.toMatch(/30000|3 \* n/);
    expect(await marked(handout, SOLUTION)).toMatchObject({
      score: null,
      text: expect.stringMatching(/^There is nothing to check/),
    });
  },
);
