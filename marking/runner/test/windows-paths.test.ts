// These run anywhere: they give Windows's forms to the code that must read or write them.
import { shellWord } from "@tapete/errors/shell-word";
import { framesOf } from "@tapete/guest";
import { expect, it } from "vitest";

it.each([
  ["labs\\ring.ts", "win32", "labs\\ring.ts"],
  ["C:\\l'Anna Puig\\ring.ts", "win32", `"C:\\l'Anna Puig\\ring.ts"`],
  ["$l'x.ts", "win32", "'$l''x.ts'"],
  ["l'Anna.ts", "linux", "'l'\\''Anna.ts'"],
  ["-a.ts", "linux", "./-a.ts"],
])("quotes %s for %s", (path, platform, word) => {
  expect(shellWord(path, platform)).toBe(word);
});

it("reads a stack's frames in every spelling", () => {
  const stack = [
    "Error: at C:\\x.ts:1:1",
    "    at Ring.peek (C:\\Users\\a (b)\\ring.ts:12:5)",
    "    at C:/Users/a (b)/ring.ts:20:1",
    "    at async run (/home/a (b)/ring.ts:3:9)",
    "    at node:internal/main:1:1",
  ].join("\n");
  expect(framesOf(Object.assign(new Error(), { stack }))).toEqual([
    { path: "C:/Users/a (b)/ring.ts", line: 12 },
    { path: "C:/Users/a (b)/ring.ts", line: 20 },
    { path: "/home/a (b)/ring.ts", line: 3 },
  ]);
});
