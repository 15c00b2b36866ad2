import { expect, it } from "vitest";
import { shell } from "../../../config/test/tapete.js";

it.each(["adt starter", "adt check array linked array linked array linked array linked --csv"])(
  "fails %s with status 2 when its output does not fit",
  (command) => {
    expect(shell(`ulimit -f 1; tapete ${command} > out.txt`)).toMatchObject({
      status: 2,
      stderr: "error: Cannot write standard output: file too large\n",
    });
  },
);
