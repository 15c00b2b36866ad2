// Pascal and TypeScript labs as a lecturer changes them, or writes them from nothing.
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { HAS_PASCAL } from "../../../config/toolchains.js";
import { checkPath } from "../src/labs/check.js";
import { copyLab } from "../src/labs/copy.js";
import { openLab, verifyLab } from "../src/labs/open.js";
import { writeStarter } from "../src/labs/starter.js";
import { NO_SANDBOX } from "../src/process/sandbox.js";
import { edited, filesIn, folderOf, FULL_MARKS, marked, solution } from "./work.js";

async function copyOf(lab) {
  const folder = join(folderOf(), lab);
  await copyLab(lab, folder);
  return filesIn(folder);
}

const inFolder = (name, files) =>
  Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) =>
      path.startsWith(`${name}/`) ? [[path.slice(name.length + 1), text]] : [],
    ),
  );
const replacing = (files, replace) =>
  Object.fromEntries(Object.entries(files).map((file) => file.map(replace)));

/** Verifies a lab with one mistake, which is its solution after some changes, and gives the checks that it fails. */
async function caught(lab, file, ...changes) {
  const wrong = edited(inFolder("solution", lab), file, ...changes)[file];
  const { isFit, message, samples } = await verifyLab(
    folderOf({ ...lab, [`mistakes/wrong/${file}`]: wrong }),
    NO_SANDBOX,
  );
  expect({ isFit, message }).toEqual({ isFit: true });
  return samples.at(-1).mark.results.filter(({ status }) => status !== "passed");
}

const idsOf = (results) => results.map(({ id }) => id);

// prettier-ignore
const ENGLISH = {
  U_Tipo: "Cards", UPiCov: "OnArrays", UPiCop: "OnNodes", solit: "patience", NumPalos: "Suits", CartasPorPalo: "Ranks",
  PaloCarta: "Suit", NumCarta: "Rank", Carta: "Card", Valor: "Item", Ptro: "Link", Nodo: "Node", Info: "Value", Sig: "Next",
  Pila: "Stack", Cima: "Top", Crear_Pila: "NewStack", Apilar: "Push", Desapilar: "Pop", Cima_Pila: "Peek", Pila_Vacia: "IsEmptyStack",
  Cola: "Queue", Ini: "Head", Fin: "Tail", Crear_Cola: "NewQueue", Encolar: "Enqueue", Desencolar: "Dequeue", Primero_Cola: "First", Cola_Vacia: "IsEmptyQueue",
};
const LONGITUD = `>>> uses U_Tipo, UPiCov;
>>> var que: Cola; x: Valor; i: Integer;
>>> Crear_Cola(que); x.PaloCarta := 1; x.NumCarta := 1;
>>> Longitud_Cola(que)
0
>>> for i := 1 to 48 do begin Encolar(que, x); Desencolar(que) end;
>>> Encolar(que, x); Encolar(que, x);
>>> Longitud_Cola(que)
2
`;

// prettier-ignore
describe.skipIf(!HAS_PASCAL)("a copy of the solitaire lab", () => {
  it("takes a deck of 40", async () => {
    const lab = edited(await copyOf("solitaire"), "given/U_Tipo.pas", "CartasPorPalo = 12", "CartasPorPalo = 10");
    const failures = await caught(lab, "solit.pas", "Mod CartasPorPalo", "Mod 12");
    expect(failures).toMatchObject([{ id: "solit.deal", title: { cards: 40 } }]);
  });

  it("takes English names", async () => {
    const lab = replacing(await copyOf("solitaire"), (text) => text.replace(/\w+/g, (word) => (Object.hasOwn(ENGLISH, word) ? ENGLISH[word] : word)));
    const [failure] = await caught(lab, "OnNodes.pas", "Dispose(p)", "");
    expect([failure.id, failure.fault.steps[0], failure.fault.storage.from]).toEqual(["OnNodes.stack.leak", "NewStack(sta)", "Top"]);
  });

  it("takes a new operation, with examples in hidden/", async () => {
    const header = "Function Longitud_Cola(que: Cola): Integer;";
    const body = "Begin Longitud_Cola := (que.Fin - que.Ini + MAX) Mod MAX End;";
    const lab = edited({ ...(await copyOf("solitaire")), "hidden/UPiCov.txt": LONGITUD }, "solution/UPiCov.pas", "IMPLEMENTATION", `${header}\n$&\n${header} ${body}`);
    expect(idsOf(await caught(lab, "UPiCov.pas", "+ MAX) Mod MAX", ")"))).toEqual(["UPiCov.hidden2"]);
  });

  it("gives a handout that plays on its student's own units", async () => {
    const handout = folderOf();
    await writeStarter(folderOf(await copyOf("solitaire")), NO_SANDBOX, handout);
    const lab = await openLab(handout, NO_SANDBOX);
    expect((await checkPath(lab, folderOf(solution("solitaire")))).score).toBe(10);
  });

  it.each([
    ["lab.yaml", "add: Encolar", "add: Encola", /lab.yaml, line 28: .* Encola. The nearest is Encolar/],
    ["lab.yaml", "  fields:", "  field:", /lab.yaml, line 14: .*The nearest is fields/],
    ["lab.yaml", "game: solit", "game: solitario", /lab.yaml, line 33: .*The nearest is solit/],
    ["given/U_Tipo.pas", "= 12", "= 13", /U_Tipo.pas, line 8: give CartasPorPalo as .* from 1 to 12/],
    ["solution/UPiCop.pas", "Dispose(p)", "", /UPiCop.stack.leak: the solution fails/],
  ])("is refused when %s has %s as %j", async (file, before, after, message) => {
    await expect(openLab(folderOf(edited(await copyOf("solitaire"), file, before, after)), NO_SANDBOX)).rejects.toThrow(message);
  });
});

const NUMEROS = {
  "solution/Numeros.pas": `unit Numeros;
interface
function Mcd(a, b: Integer): Integer;
procedure Reduce(var a, b: Integer);
implementation
function Mcd(a, b: Integer): Integer;
begin
  if b = 0 then Mcd := a else Mcd := Mcd(b, a mod b)
end;
procedure Reduce(var a, b: Integer);
var d: Integer;
begin
  d := Mcd(a, b); a := a div d; b := b div d
end;
end.
`,
  "tests/numeros.txt": `>>> uses Numeros;
>>> Mcd(7, 0)
7
>>> var a, b: Integer;
>>> a := 12; b := 18;
>>> Reduce(a, b)
>>> a, '/', b
2/3
>>> Mcd(12, 18) = 6  # doctest: +ELLIPSIS
T...E
`,
};

// prettier-ignore
describe.skipIf(!HAS_PASCAL)("a Pascal lab of a solution and its tests", () => {
  const lab = folderOf(NUMEROS);
  const mark = (...changes) => marked(lab, edited(inFolder("solution", NUMEROS), "Numeros.pas", ...changes));

  it("verifies, and catches a mistake", async () => {
    expect(idsOf(await caught(NUMEROS, "Numeros.pas", "b := b div d", ""))).toEqual(["numeros.2"]);
  });

  it("passes another mode, prints, and test code that halts", async () => {
    const result = await mark("interface", "{$mode objfpc} $&", "  if b = 0", "WriteLn('debug'); $&", "end.", "begin Halt(1) end.");
    expect(result).toMatchObject({ ...FULL_MARKS, notes: [{ kind: "lastBlockLeftOut" }] });
  });

  it.each([
    ["does not compile", [/Reduce/g, "Reduc"], /Reduce\(a, b\).*Is Reduc meant to be Reduce\?/s],
    ["crashes", ["d := Mcd(a, b)", "d := 0"], /run-time error 200.*Numeros.pas, line 13/s],
    ["hangs", ["d := Mcd(a, b)", "while True do"], /Reduce\(a, b\).*never returned/s],
  ])("fails alone a check that %s", async (_, changes, shown) => {
    expect(await mark(...changes)).toMatchObject({ failed: ["numeros.2"], review: [], text: expect.stringMatching(shown) });
  });

  it("passes an accent from a unit in Latin-1", async () => {
    const unit = "unit Texto; interface const Nombre = 'año'; implementation end.";
    const texto = folderOf({ "solution/Texto.pas": unit, "tests/texto.txt": ">>> uses Texto;\n>>> Nombre\naño\n" });
    expect(await marked(texto, { "Texto.pas": Buffer.from(unit, "latin1") })).toMatchObject(FULL_MARKS);
  });

  it("names the line of a unit that does not compile", async () => {
    expect(await mark("a mod b", "a % b")).toMatchObject({ score: 0, text: expect.stringMatching(/Numeros.pas to compile.*line 8/s) });
  });
});

const FRACCIONES = {
  "solution/mcd.ts": `export interface Fraccion { n: number; d: number }
export function mcd(a: number, b: number): number {
  if (a < 0) throw new RangeError("negative");
  return b === 0 ? a : mcd(b, a % b);
}
export function reduce({ n, d }: Fraccion): Fraccion {
  return { n: n / mcd(n, d), d: d / mcd(n, d) };
}
`,
  "tests/mcd.txt": `>>> import { mcd, reduce, Fraccion } from "./mcd.ts";
>>> [mcd(12, 18), mcd(7, 0)]
[ 6, 7 ]
>>> let half: Fraccion = { n: 1, d: 1 };
>>> half = { n: 2, d: 4 };
>>> reduce(half)  # doctest: +NORMALIZE_WHITESPACE
{ n: 1,   d: 2 }
>>> mcd(-1, 1)
Uncaught RangeError: negative
`,
};

// prettier-ignore
describe("a TypeScript lab of a solution and its tests", () => {
  const lab = folderOf(FRACCIONES);
  const work = (...changes) => edited(inFolder("solution", FRACCIONES), "mcd.ts", ...changes);

  it("verifies, and catches a mistake", async () => {
    expect(idsOf(await caught(FRACCIONES, "mcd.ts", "a < 0", "false"))).toEqual(["mcd.3"]);
  });

  it("passes another name, prints, and test code that throws", async () => {
    const text = `${work("  if (a < 0)", "console.log(a); $&")["mcd.ts"]}mcd(-1, 0);`;
    expect(await marked(lab, { "src/ejercicio.ts": text })).toMatchObject({ ...FULL_MARKS, notes: [{ kind: "takenFor" }, { kind: "statementSkipped" }] });
  });

  it.each([
    [["function reduce", "function reduc"], ["mcd.2"], /Is reduc meant to be reduce\?/],
    [["n / mcd(n, d)", "n.x.y"], ["mcd.2"], /reduce\(half\).*TypeError.*mcd.ts, line 7/s],
    [["a % b)", "a % b"], ["mcd.1", "mcd.2", "mcd.3"], /mcd.ts to load.*syntax error on line 4/s],
  ])("explains %j", async (changes, failed, shown) => {
    expect(await marked(lab, work(...changes))).toMatchObject({ failed, review: [], text: expect.stringMatching(shown) });
  });

  it("shows each of two errors with the same text at its own line", async () => {
    const twins = folderOf({ "lab.yaml": "files: [m.ts]", "tests/m.txt": '>>> import { f, g } from "./m.js"\n>>> f()\n1\n>>> g()\n2\n' });
    const { results } = await marked(twins, { "m.ts": "export function f() { return null.x; }\nexport function g() { return null.x; }" });
    expect(results.map(({ fault }) => fault.place.line)).toEqual([1, 2]);
  });
});

describe("a copy of the adt lab", () => {
  it("takes other names and another capacity", async () => {
    const lab = replacing(await copyOf("adt"), (text) =>
      text
        .replaceAll("createQueue", "creaCua")
        .replaceAll("enqueue", "encua")
        .replace("capacity: 48", "capacity: 10"),
    );
    const [failure] = await caught(
      lab,
      "lab.ts",
      "this.info.length",
      "Math.min(this.info.length, 10)",
    );
    expect([failure.id, ...failure.fault.steps.slice(0, 2)]).toEqual([
      "queue.fill",
      "const queue = creaCua(10)",
      "queue.encua(1)",
    ]);
  });
});
