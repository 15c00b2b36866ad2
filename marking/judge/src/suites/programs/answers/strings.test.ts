import { expect, it } from "vitest";
import { stringsIn } from "./strings.js";
import { phrasesOf } from "./wording.js";

// prettier-ignore
it.each([
  ["p.py", '# "no"\n"""Doc."""\ndef f():\n    """More."""\n    print("a # b", \'c\\nd\', """e\nf""")', "a b c d e f"],
  ["p.py", 'print(f"{total:.2f} is {\'odd\' if n % 2 else \'even\'}\\033[1;32mcaf\\u00e9")', "is café odd even"],
  ["p.py", 'print("1. Add", "by 0", "7")', "1 Add Add by by 0"],
  ["p.pas", "{ 'no' } (* 'no' *) WriteLn('l''any', n); // 'no'", "l any"],
  ["p.ts", "/* 'no' */ log(`a ${n > 1 ? 'b' : x} c`, \"d\"); // 'no'", "a c b d"],
  ["notes.txt", '"no"', ""],
])("in %s, the strings of %j hold %j", (name, text, phrases) => {
  expect(stringsIn({ name, text }).flatMap(phrasesOf).join(" ")).toBe(phrases);
});

it("reads Latin-1 as a program's output is read", () => {
  const bytes = Buffer.from("WriteLn('Dóna')", "latin1");
  expect(stringsIn({ name: "p.pas", text: bytes.toString(), bytes })).toEqual(["Dóna"]);
});
