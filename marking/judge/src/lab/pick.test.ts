import { describe, expect, it } from "vitest";
import { handIn, STARTER, wanted } from "../../test/sheet.js";
import { pickFiles } from "./pick.js";

/** For each file, its path, or else `missing` or the kind of doubt. */
function found(files, work, more) {
  const picked = pickFiles(files, handIn(work, more), []);
  return [...picked.values()].map((each) => each.path ?? each.doubt?.kind ?? "missing").join(", ");
}

const programs = (...stems) => stems.map((stem) => wanted(`${stem}.py`));
const written = (...paths) => Object.fromEntries(paths.map((path) => [path, `print("${path}")`]));

describe("a file of definitions", () => {
  const FILES = [wanted("memory.py", /^class Memory/m)];
  const CODE = "class Memory: ...";

  it.each([
    "Memory (1).py",
    "p1/memory - copia.py",
    "homework.py",
    "memory.txt",
    "Memory (1).TXT",
    "p1/memory",
  ])("is found as %s, even beside the starter", (path) => {
    expect(found(FILES, { [path]: CODE })).toBe(path);
    expect(found(FILES, { [path]: CODE, "memory.py": STARTER })).toBe(path);
  });

  it.each(["practica.txt", "memory.py.bak", "informe.md"])("is left to review as %s", (path) => {
    expect(found(FILES, { [path]: CODE })).toBe("mayBeUnopened");
  });

  it.each([
    ["a draft as text", { "memory.py": CODE, "memory.txt": `${CODE} old` }, "memory.py"],
    ["a tool's copy", { "memory.py": CODE, "backup/memory.py": `${CODE} old` }, "memory.py"],
    ["its own copy", { "old/memory.py": `${CODE}\r\n`, "memory.py": CODE }, "memory.py"],
    ["another version", { "memory.py": CODE, "old/memory.py": `${CODE} old` }, "rivalFiles"],
    ["only the examples", { "memory.py": STARTER, "memory.txt": ">>> Memory(2, 2)" }, "memory.py"],
    ["other code under nearly its name", { "memori.py": "Memory = dict" }, "mayBeMisnamed"],
    ["only other code", { "notes.py": "print(1)" }, "missing"],
  ])("with %s", (_, work, result) => {
    expect(found(FILES, work)).toBe(result);
  });

  it("is left to review in another's file, or behind an archive", () => {
    const both = [...FILES, wanted("card.py", /^class Card/m)];
    expect(found(both, { "card.py": `class Card: ...\n${CODE}` })).toBe("sharedFile, card.py");
    expect(found(FILES, {}, { unopened: [{ kind: "onlineText" }] })).toBe("mayBeUnopened");
  });
});

describe("a sheet's programs", () => {
  const SHEET = programs("ejercicio1", "ejercicio2");

  it.each([
    ["ej1.py", "ej2.py"],
    ["Ejercicio_1.py", "Ejercicio 2 (1).py"],
    ["01.py", "src/problema02.py"],
    ["ejercicio1_garcia.py", "ejercicio2_4711.py"],
  ])("are found as %s and %s, even beside their starters", (...paths) => {
    const starters = { "ejercicio1.py": STARTER, "ejercicio2.py": STARTER };
    expect(found(SHEET, { ...starters, ...written(...paths) })).toBe(paths.join(", "));
  });

  it("are noted when they are taken by their number", () => {
    const notes = [];
    pickFiles(SHEET, handIn(written("ejercicio1.py", "ej2.py")), notes);
    expect(notes).toEqual([{ kind: "takenFor", path: "ej2.py", name: "ejercicio2.py" }]);
  });

  it.each([
    [written("ej1.py"), "ej1.py, missing"],
    [written("ejercicio1.py", "ej1.py", "ej2.py"), "ejercicio1.py, ej2.py"],
    [written("ej1.py", "ex1.py", "ej2.py"), "rivalFiles, ej2.py"],
    [written("hoja.py"), "mayBeMisnamed, mayBeMisnamed"],
    [written("hoja1.py"), "hoja1.py, mayBeMisnamed"],
    [written("ej1.py", "ej2.txt"), "ej1.py, mayBeUnopened"],
    [written("ej1.py", "2.in"), "ej1.py, missing"],
    [written("ej1.py", "ej12.py"), "ej1.py, mayBeMisnamed"],
    [written("hoja2_ej1.py"), "mayBeMisnamed, mayBeMisnamed"],
    [{ ...written("ej1.py", "suma.py"), "ejercicio2.py": STARTER }, "ej1.py, mayBeMisnamed"],
    [{ ...written("ej1.py", "given.py"), "empty.py": "\n" }, "ej1.py, missing"],
    [{ "ej1.py": "from tools import add", ...written("tools.py") }, "ej1.py, missing"],
  ])("in %j are %s", (work, result) => {
    expect(found(SHEET, work)).toBe(result);
  });

  it("are not guessed where two have one number", () => {
    expect(found(programs("ej1a", "ej1b"), written("ej1a.py", "ej1.py"))).toBe(
      "ej1a.py, mayBeMisnamed",
    );
  });

  it("leave a file to the functions that it defines, whatever its number", () => {
    const files = [wanted("ej1.py"), wanted("ej2.py", /^def area/m)];
    expect(found(files, { "e1.py": "def area(): ..." })).toBe("missing, e1.py");
  });

  it("are not looked for in another exercise's starter", () => {
    const files = [wanted("ej1.py"), wanted("ej2.py", /Write here/)];
    expect(found(files, { "e2.py": STARTER })).toBe("missing, missing");
  });

  it("are told apart by number if they are files that define the same name", () => {
    const files = ["ex1.py", "ex2.py"].map((name) => wanted(name, /^def solve/));
    expect(found(files, { "e2.py": "def solve(b): ...", "e1.py": "def solve(a): ..." })).toBe(
      "e1.py, e2.py",
    );
  });

  it("is, if there is only one, any file but the lab's own", () => {
    expect(found(programs("fare"), written("homework.py", "given.py"))).toBe("homework.py");
  });
});
