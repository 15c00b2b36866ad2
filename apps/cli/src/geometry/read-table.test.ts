import { describe, expect, it } from "vitest";
import { folder, saved } from "../../../../config/test/tapete.js";
import { UsageError } from "../errors.js";
import { readTable } from "./read-table.js";

async function read(contents, options = {}) {
  const squares = [];
  await readTable(`${folder}/${saved("q.csv", contents)}`, options, async (file) => {
    for await (const rows of file.batches)
      squares.push(...rows.flatMap((row) => file.table.read(row) ?? []));
  });
  return squares.map(({ vertex, mida, color, ple }) =>
    color ? [color, ple] : [vertex.x, vertex.y, mida],
  );
}

/** The message with which a file is refused as bad input. */
async function refusal(contents, options = {}) {
  const error = await read(contents, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

describe("a file as people save it", () => {
  it.each([
    ["clean", "x,y,mida\n1.5,2,3\n-4,0.25,6\n"],
    ["no header, no last line end", "1.5,2,3\n-4,2.5e-1,6"],
    ["no header, decimal commas", "1,5;2;3\n-4;0,25;6\n"],
    ["semicolons", "x;y;mida\n1,5;2;3\n-4;2,5E-1;6\n"],
    ["semicolons and points", "x;y;mida\n1.5;2;3\n-4;.25;+6\n"],
    ["tabs", "x\ty\tmida\n1,5\t2\t3\n-4\t0,250\t6\n"],
    ["quoted decimal commas", 'x,y,mida\n"1,5",2,3\n-4,"0,25",6\n'],
    ["any order and case", "Size,nom,Y,,X\n3,a,2,b,1.5\n6,c,0.25,d,-4\n"],
    ["a BOM and sep=", "\uFEFFsep=;\r\nx;y;mida\r\n1,5;2;3\r\n-4;0,25;6\r\n"],
    ["another declared separator", "sep=|\nx|y|mida\n1.5|2|3\n-4|0.25|6\n"],
    ["titles", 'Quadrats, curs 2026;;\n"Grup" A, 5"\n2026\n;;\nx;y;mida\n1,5;2;3\n-4;0,25;6\n'],
    ["a title with an open quote", '"Quadrats\nx,y,mida\n1.5,2,3\n-4,0.25,6\n'],
    ["a title of 100 lines", `${"a\n".repeat(100)}x,y,mida\n1.5,2,3\n-4,0.25,6\n`],
    [
      "a title full of quotes",
      `${`${'"a'.repeat(5000)}\n`.repeat(99)}x,y,mida\n1.5,2,3\n-4,0.25,6`,
    ],
    [
      "a title that reopens a quote on each line",
      `${`a","${'""'.repeat(5000)}\n`.repeat(99)}x,y,mida\n1.5,2,3\n-4,0.25,6`,
    ],
    ["spaces as the declared separator", 'sep= \nx a y mida\n1.5  "2" 3\n-4 b 0.25 6'],
    ["an invisible mark in the header", "x\u200B,y,mi\uFEFFda\n1.5,2,3\n-4,0.25,6"],
    ["text under a last column with no name", "x,y,mida,\n1.5,2,3,9 m\n-4,0.25,6,\n"],
    ["numbers under a first column with no name", ",x,y,mida\n0,1.5,2,3\n1,-4,0.25,6\n"],
    ["numbers after a last semicolon", "x;y;mida;\n1,5;2;3;9\n-4;0,25;6;9\n"],
    ["HTML in a title", '<meta charset="iso-2022-kr">\nx,y,mida\n1.5,2,3\n-4,0.25,6\n'],
    ["mixed line ends", "x,y,mida\r1.5,2,3\r\n-4,0.25,6\n"],
    ["empty rows", "\n\nx,y,mida\n\n1.5,2,3\n,,\n  \n-4,0.25,6,,\n\n"],
    ["quotes and spaces", ' "x" , "a, b" ,y, mida\n "1.5" , "c, ""d""" , 2 ,3\n-4,,0.25, "6" '],
    ["line ends in quotes", 'x,"a\nb",y,mida\n1.5,"7,8,9\n7,8,9",2,3\n-4,,0.25,6\n'],
    ["a short row", "x,y,mida,nom,nota\n1.5,2,3,a\n-4,0.25,6,b,ok\n"],
    ["a colour that select ignores", "x,y,mida,color\n1.5,2,3,red\n-4,0.25,6,\n"],
    ["UTF-16", Buffer.from("\uFEFFx\ty\tmida\r\n1,5\t2\t3\r\n-4\t0,25\t6\r\n", "utf16le")],
    ["Windows-1252", Buffer.from("Àrea\nx;y;nom;mida\n1,5;2;pàtí;3\n-4;0,25;ñ;6", "latin1")],
  ])("%s", async (_, contents) => {
    expect(await read(contents)).toEqual([
      [1.5, 2, 3],
      [-4, 0.25, 6],
    ]);
  });

  it.each(["", "\n,,\n", "x,y,mida"])("%j has no squares", async (contents) => {
    expect(await read(contents)).toEqual([]);
  });
});

describe("a mark before three digits", () => {
  it.each([
    ["1.200,0,1", undefined, 1.2],
    ["1,200;0;1", undefined, 1.2],
    ["0.200;0;1", undefined, 0.2],
    ["1234.500;0;1", undefined, 1234.5],
    ["0.5;0;1\n1.200;0;1", undefined, 1.2],
    ["0,5;0;1\n1.200;0;1", undefined, 1200],
    ["mida\tx\ty\n0.5\t1,200\t0", undefined, 1200],
    ["1.200;0;1", "point", 1.2],
    ["1.200;0;1", "comma", 1200],
    ["1,200\t0\t1", "point", 1200],
    ["-1.234.567,5;0;1", "comma", -1234567.5],
    ['"1,234.5",0,1', "point", 1234.5],
  ])("%j with --decimal %s is %d", async (contents, decimal, x) => {
    expect((await read(contents, { decimal })).at(-1)[0]).toBe(x);
  });

  it.each(["1.200;0;1", "1,200\t0\t1", "1.200\t0\t1", '"1,200",0,1'])(
    "%j is ambiguous",
    async (contents) => {
      expect(await refusal(contents)).toMatch(/mean 1200: .* --decimal point\|comma/);
    },
  );
});

describe("a file that cannot be read for sure", () => {
  it.each([
    ["x,y,mida\n\n1,,3", "line 3, column y: an empty cell is not a number"],
    ["x,y,mida\n1,2", "line 2, column mida: an empty cell"],
    ["x,y,mida,nom\n,,,total", "line 2, column x: an empty cell"],
    ["1,n/a,3\n4,5,6", 'line 1, column y: "n/a" is not a number'],
    ["x,y,mida\n0x10,2,3", '"0x10" is not a number'],
    ["x,y,mida\n12abc,2,3", '"12abc" is not a number'],
    ["x,y,mida\nInfinity,2,3", '"Infinity" is not a number'],
    ["x,y,mida\n1 200,2,3", '"1 200" is not a number'],
    ["x,y,mida\n-,2,3", '"-" is not a number'],
    ["x,y,mida\n1.2.3,2,3", '"1.2.3" is not a number'],
    ["x,y,mida\n1e999,2,3", '"1e999" is too large'],
    ["x,y,mida\n1e-999999999,2,3", '"1e-999999999" is too close to 0'],
    ["x,y,mida\n-\uFEFF1,2,3", '"-\\ufeff1" is not a number'],
    ["x,y,mida\n1\u00A0200\u200B,2,3", '"1\\u00a0200\\u200b" is not a number'],
    ["x,y,mida\n1\u{E0031},2,3", '"1\\u{e0031}" is not a number'],
    ["x,y,mida,\n-1,5,0,9", 'line 2: "9" is in a column with no name. Is a decimal comma'],
    ["mida,x,y, ,\n1,5,0,-9,", '"-9" is in a column with no name'],
    ['"1,2,3\n4,5,6', "line 1: expected a header"],
    ["x,y,mida\n1,2,-3", 'line 2, column mida: "-3" is negative'],
    ["x;y;mida\n0,5;1.234,5;3", 'column y: "1.234,5" has thousands separators'],
    ["x;y;mida\n1,5;2;3\n1.5;2;3", 'line 3, column x: "1.5" has a decimal point, but an earlier'],
    ["x,y,mida\n1,5,2,3", 'line 2: "3" is beyond the last of 3 columns'],
    ["1,2,3\n1,5,2,3", 'line 2: "3" is beyond'],
    ["1,5,2,3", "line 1: expected a header"],
    ["alt,ample,costat\n1,2,3", "line 1: expected a header"],
    ["Títol\nx,y,costat\n1,2,3", "line 2: the header has no column mida"],
    ["x,y,mida,Size\n1,2,3,4", "mida (or size) is given twice"],
    ['x,y,mida,nom\n1,2,3,"a\nb"\n4,5,6,"c\n7,8,9,d', "line 4: a quoted value must end"],
    ['x,y,mida,nom\n1,2,3,"a\n4,5,6,"b"\n', "line 2: a quoted value must end"],
  ])("%j", async (contents, message) => {
    expect(await refusal(contents)).toContain(message);
  });

  it("contradicts --decimal", async () => {
    expect(await refusal("1.5;2;3", { decimal: "comma" })).toContain("under --decimal comma");
  });

  it("has a title of over 100 lines", async () => {
    expect(await refusal(`${"a\n".repeat(101)}x,y,mida`)).toContain("line 1: expected a header");
  });

  it("names the right line many chunks in", async () => {
    const contents = `x,y,mida,nom\r\n${'1,2,3,"a\r\nb"\r\n'.repeat(30_000)}1,2,?`;
    expect(await refusal(contents)).toContain("line 60002, column mida");
  });

  it("has a row over 1 MiB, though one of exactly that size is read", async () => {
    const file = (bytes) => `x,y,mida,nom\n${"1,2,3,".padEnd(bytes, "a")}\n4,5,6\n`;
    expect(await read(file(2 ** 20))).toHaveLength(2);
    expect(await refusal(file(2 ** 20 + 1))).toContain(
      "line 2: the row is over the limit of 1 MiB",
    );
    expect(await refusal(`x,y,mida\n"${"1,2,3\n".repeat(2 ** 18)}`)).toContain(
      "line 2: the row is",
    );
    expect(await refusal(" ".repeat(2 ** 21))).toContain("limit of 1 MiB");
  });
});

describe("color and ple", () => {
  const drawn = (contents) => read(contents, { colors: true });
  const filled = async (words, encoding) => {
    const rows = words.split(" ").map((word) => `0;${word};0;1`);
    const squares = await drawn(Buffer.from(["x;ple;y;mida", ...rows].join("\n"), encoding));
    return new Set(squares.map(([, ple]) => ple));
  };

  it("are read in three languages", async () => {
    expect(await filled("TRUE 1 yes Sí si si\u0301 VERDADERO cert")).toEqual(new Set([true]));
    expect(await filled("False 0 NO falso FALS")).toEqual(new Set([false]));
    expect(await filled("sí SÍ", "latin1")).toEqual(new Set([true]));
  });

  it("have English names, which yield to the exercise's", async () => {
    expect(await drawn("x,y,mida,Colour,FILL\n0,0,1,#ff0000,yes")).toEqual([[[255, 0, 0], true]]);
    expect(await drawn("x,y,mida,fill,ple\n0,0,1,#ff0000,yes")).toEqual([[[0, 0, 0], true]]);
  });

  it("default to a black outline", async () => {
    expect(await drawn("x,y,mida,color,ple\n0,0,1,#FF8001,1\n0,0,1")).toEqual([
      [[255, 128, 1], true],
      [[0, 0, 0], false],
    ]);
  });

  it("are refused when unclear", async () => {
    expect(await refusal("x,y,mida,color\n0,0,1,red", { colors: true })).toContain(
      'column color: "red" is not',
    );
    expect(await refusal("x,y,mida,ple\n0,0,1,maybe", { colors: true })).toContain(
      'column ple: "maybe" is not',
    );
  });
});
