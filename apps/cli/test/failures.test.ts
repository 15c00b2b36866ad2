import { describe, expect, it } from "vitest";
import { ringSource } from "../../../config/test/modules.js";
import { ENV, saved, shell, tapete } from "../../../config/test/tapete.js";

describe("output that does not fit", () => {
  it.each(["solitaire exact --json", "solitaire run --seed 1"])(
    "fails %s with status 2",
    (command) => {
      expect(shell(`ulimit -f 1; tapete ${command} > out.txt`)).toMatchObject({
        status: 2,
        stderr: "error: Cannot write standard output: file too large\n",
      });
    },
  );
});

describe("a bug of ours", () => {
  const bug = saved("bug.cjs", 'Array.prototype.with = () => { throw new RangeError("ours"); };');
  const env = { ...ENV, NODE_OPTIONS: `--require ./${bug}` };

  it.each(["array", saved("ring.mjs", ringSource())])(
    "is not blamed on the usage, or on %s",
    (queue) => {
      const { status, stderr } = tapete(`solitaire play --auto --slots --queue ${queue}`, { env });
      expect(stderr).toMatch(/^internal error: this is a bug in tapete.*\nRangeError: ours\n/);
      expect(status).toBe(70);
    },
  );
});
