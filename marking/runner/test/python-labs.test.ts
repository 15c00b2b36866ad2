import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../../config/toolchains.js";
import { edited, folderOf, FULL_MARKS, marked, partsOf, solution, starter } from "./work.js";

const MEMORY = solution("memory")["memory.py"];
const GEOMETRY = solution("geometry");
const memory = (...changes) => edited(solution("memory"), "memory.py", ...changes);
const quadrat = (...changes) => edited(GEOMETRY, "quadrat.py", ...changes);
const selec = (...changes) => edited(GEOMETRY, "selec_quadrats.py", ...changes);
const dibuix = (...changes) => edited(GEOMETRY, "quadratdibuix.py", ...changes);
const STARTERS = { memory: await starter("memory"), geometry: await starter("geometry") };

describe.skipIf(!HAS_PYTHON).each(["memory", "geometry"])("the %s starter", (lab) => {
  const doctests = Object.keys(STARTERS[lab]).filter((name) => name.endsWith(".txt"));
  const statuses = (files) =>
    doctests.map(
      (name) =>
        spawnSync("python3", ["-X", "utf8", "-m", "doctest", name], { cwd: folderOf(files) })
          .status,
    );

  it("scores 0, and so do its headers over bodies that do nothing", async () => {
    const idle = Object.entries(STARTERS[lab]).map(([name, text]) => [
      name,
      String(text).replace(/raise NotImpl.*/g, "pass"),
    ]);
    expect(await marked(lab, STARTERS[lab])).toMatchObject({ score: 0, review: [] });
    expect(await marked(lab, Object.fromEntries(idle))).toMatchObject({ score: 0, review: [] });
  });

  it("has doctests that fail as it is, and pass once it is filled in", () => {
    expect(statuses(STARTERS[lab])).toEqual(doctests.map(() => 1));
    expect(statuses({ ...STARTERS[lab], ...solution(lab) })).toEqual(doctests.map(() => 0));
  });

  it("shows, when it is run, the first example that fails or that all passed", () => {
    for (const [name, code] of Object.entries(solution(lab))) {
      const run = (files) =>
        spawnSync("python3", [`${folderOf(files)}/${name}`], { encoding: "utf8" }).stdout;
      const filled = code + /\nif __name__.*/s.exec(STARTERS[lab][name])[0];
      expect(run(STARTERS[lab]).match(/Failed example/g)).toHaveLength(1);
      expect(run({ ...STARTERS[lab], ...solution(lab), [name]: filled })).toBe(
        "All the examples passed.\n",
      );
    }
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON)("the memory lab", () => {
  it.each([
    ["the plain design", solution("memory")],
    ["a count, slots and a second dictionary", memory("class Memory:", "$&\n    __slots__ = ('nfils', 'ncols', '__cartes', '_n', '_seen')", "= {}", "$&\n        self._n = 0\n        self._seen = {'turns': 0}", "            self.__cartes[pos] = c", "$&\n        self._n = len(self.__cartes)", "return len(self.__cartes)", "return self._n")],
    ["properties, checks and a result from capgira", memory("self.nfils = nfils", "self._f = nfils", "    def __len__", "    @property\n    def nfils(self):\n        return self._f\n\n$&", "if c == '*':", "assert 0 <= pos[0] < self.nfils and 0 <= pos[1] < self.ncols\n        $&", "self[q] = '*'", "$&\n            return True")],
    ["prints", memory("if self[p] ==", "print('à', p, q)\n        $&")],
    ["a constant below the class", { "memory.py": `${MEMORY.replaceAll("'*'", "BUIT")}\nBUIT = '*'\n` }],
    ["test code that prints, reads and throws", { "memory.py": `${MEMORY}\nm = Memory(2, 2)\nprint(m)\nn = int(input('?'))\nwhile True:\n    m.dibuixa()\nexit()\n` }],
    ["an import that is not installed or used", { "memory.py": `import pygame_absent\n${MEMORY}` }],
    ["a helper module", { "memory.py": `from Ajuda import BUIT\n${MEMORY.replaceAll("'*'", "BUIT")}`, "Ajuda.py": "BUIT = '*'" }],
    ["Memory.py, CRLF and a BOM", { "Memory.py": `\uFEFF${MEMORY.replaceAll("\n", "\r\n")}` }],
    ["memory (1).py in a subfolder, among strays", { "p1/memory (1).py": MEMORY, "p1/informe.pdf": "%PDF", "a.exe": "MZ", ".vscode/memory.py": "x", "__pycache__/memory.py": "y", "__MACOSX/p1/._memory.py": "z" }],
    ["a virtual environment", { "memory.py": MEMORY, "env/pyvenv.cfg": "", "env/lib/memory.py": "other" }],
    ["memory.py.txt, in UTF-16", { "memory.py.txt": Buffer.from(`\uFEFF${MEMORY}`, "utf16le") }],
    ["another name, beside the starter", { ...STARTERS.memory, "practica.py": MEMORY }],
  ])("scores 10 with %s", async (_, files) => {
    expect(await marked("memory", files)).toMatchObject(FULL_MARKS);
  });

  it.each([
    ["swaps its sizes", "size", ["self.nfils = nfils", "self.nfils = ncols"]],
    ["gives None for empty", "get", [".get(pos, '*')", ".get(pos)"]],
    ["raises for empty", "get", [".get(pos, '*')", "[pos]"]],
    ["reads the mirrored cell", "get", [".get(pos, '*')", ".get(pos[::-1], '*')"]],
    ["cannot empty an empty cell", "set", ["pop(pos, None)", "pop(pos)"]],
    ["never replaces a card", "set", ["self.__cartes[pos] = c", "self.__cartes.setdefault(pos, c)"]],
    ["counts cells", "len", ["len(self.__cartes)", "self.nfils * self.ncols"]],
    ["counts symbols", "len", ["len(self.__cartes)", "len(set(self.__cartes.values()))"]],
    ["misspells __len__", "len", ["__len__", "_len_"]],
    ["fills a column", "omplir", ["self[i, j]", "self[j, i]"]],
    ["fills nfils cells", "omplir", ["range(self.ncols)", "range(self.nfils)"]],
    ["stores * in omplir", "omplir", ["self[i, j]", "self.__cartes[i, j]"]],
    ["compares positions", "capgira", ["self[p] == self[q]", "p == q"]],
    ["removes one card", "capgira", ["self[q] = '*'", "pass"]],
    ["always removes", "capgira", ["self[p] == self[q]", "True"]],
    ["shares its dictionary", "independent", ["        self.__cartes = {}", "    __cartes = {}"]],
    ["has a public dictionary", "private", [/__cartes/g, "cartes"]],
    ["stores * as a card", "set", ["self.__cartes.pop(pos, None)", "self.__cartes[pos] = c"]],
    ["stores empty cells", "dictionary", ["self.__cartes.pop(pos, None)", "self.__cartes[pos] = c", "len(self.__cartes)", "sum(c != '*' for c in self.__cartes.values())"]],
    ["knows only the pairs of the tests", "capgira", ["self[p] == self[q]", "(p, q) in [((2, 1), (1, 2)), ((0, 0), (0, 2)), ((2, 1), (0, 1))]"]],
    ["adds a cell as it reads it", "get", [".get(pos, '*')", ".setdefault(pos, '*')"]],
    ["hangs", "capgira", ["if self[p] ==", "while True: pass\n        $&"]],
  ])("that %s fails %s, and no check of another method", async (_, name, changes) => {
    const { failed, review } = await marked("memory", memory(...changes));
    const broad = ["memory.example", "memory.dictionary"].filter((id) => id !== `memory.${name}`);
    expect([failed.filter((id) => !broad.includes(id)), review]).toEqual([[`memory.${name}`], []]);
  });

  it.each([
    ["cannot empty an empty cell", ["pop(pos, None)", "pop(pos)"]],
    ["has its sizes the wrong way round", ["self.nfils = nfils", "self.nfils = ncols", "self.ncols = ncols", "self.ncols = nfils"]],
    ["cannot fill a row", ["s[j]", "s[j + 1]"]],
    ["raises for an empty cell", [".get(pos, '*')", "[pos]"]],
    ["has a public dictionary", [/__cartes/g, "cartes"]],
  ])("that %s has not missed the point", async (_, changes) => {
    expect((await marked("memory", memory(...changes))).score).toBeGreaterThan(7);
  });

  it.each([
    [["self[i, j]", "self[j, i]"], "m.omplir\\('AB', 0\\)\n.*\n +expected: \\['AB', '\\*\\*', '\\*\\*'\\]\n +got: +\\['A\\*', 'B\\*', '\\*\\*'\\]"],
    [["def capgira", "def capgirar"], "Is capgirar meant to be capgira\\?"],
    [["__len__", "_len_"], "Is _len_ meant to be __len__\\?"],
    [["class Memory", "class memory"], "Is memory meant to be Memory\\?"],
    [["s[j]", "s[j + 1]"], "IndexError.*\n\n +memory.py, line 21:\n +self\\[i, j\\] = s\\[j \\+ 1\\]"],
    [["(self, s, i):", "(self, s, i)"], "SyntaxError.*\n\n +memory.py, line 19:"],
    [["if self[p] ==", "while True: pass\n        $&"], "m.capgira\\(\\(0, 0\\), \\(0, 1\\)\\)\n.*\n +got: +it never returned"],
  ])("shows %j as one fault", async (changes, shown) => {
    const { text } = await marked("memory", memory(...changes));
    expect(text).toMatch(new RegExp(shown));
    expect(text.match(/expected:/g)).toHaveLength(1);
  });

  it.each([
    ["two different files", { "memory.py": MEMORY, "old/memory.py": `${MEMORY}# v1` }, "memory.py and old/memory.py differ"],
    ["an archive that is no zip", { "memory.rar": "Rar!" }, "memory.rar is an archive"],
    ["a library that is not installed", { "memory.py": `import absent_library\n${MEMORY.replace("{}", "absent_library.Table()")}` }, "imports absent_library"],
    ["a huge file", { "memory.py": MEMORY.padEnd(2 ** 20 + 1) }, "over the limit of 1 MiB"],
  ])("leaves %s to review", async (_, files, reason) => {
    expect(await marked("memory", files)).toMatchObject({ score: null, failed: [], text: expect.stringContaining(reason) });
  });
});

// prettier-ignore
describe.skipIf(!HAS_PYTHON)("the geometry lab", () => {
  const AREA = ["    def copy", "    def area(self):\n        return self.mida ** 2\n\n$&"];
  const usingArea = (files) => edited(files, "selec_quadrats.py", "q.mida ** 2", "q.area()");

  it.each([
    ["the plain design", GEOMETRY],
    ["an open border", quadrat(/<=/g, "<")],
    ["a helper, with map and filter", edited(quadrat(...AREA), "selec_quadrats.py", /return .*/, "return map(lambda q: str(q.vèrtex), filter(lambda q: q.area() > area and q.té_dins(punt), itq))")],
    ["tee and compress", selec(/return .*/, "import itertools as i\n    a, b = i.tee(itq)\n    return (str(q.vèrtex) for q in i.compress(a, (q.mida ** 2 > area and q.té_dins(punt) for q in b)))")],
    ["capitals in its names", { "Quadrat.py": GEOMETRY["quadrat.py"], "Selec_Quadrats.py": GEOMETRY["selec_quadrats.py"], "QuadratDibuix.py": GEOMETRY["quadratdibuix.py"].replace("from quadrat", "from Quadrat") }],
    ["a damaged punt2D", { ...GEOMETRY, "punt2D.py": "class Punt2D(:" }],
    ["the experiment left in quadrat.py", { ...GEOMETRY, "quadrat.py": `${GEOMETRY["quadrat.py"]}\nfrom punt2D import Punt2D\nq = Quadrat(Punt2D(0, 0), 1)\nq.color_vàlid()\n` }],
  ])("scores 10 with %s", async (_, files) => {
    expect(await marked("geometry", files)).toMatchObject(FULL_MARKS);
  });

  it.each([
    ["forgets the left", ["quadrat.left"], quadrat("v.x <= p.x", "p.x")],
    ["forgets the vertex on the right", ["quadrat.left", "quadrat.right", "quadrat.below", "quadrat.above"], quadrat("v.x + self.mida", "self.mida")],
    ["forgets the top", ["quadrat.above"], quadrat(" <= v.y + self.mida", "")],
    ["returns None for outside", ["quadrat.results"], quadrat(/return (v.x.*)/, "if $1: return True")],
    ["has no space in str", ["quadrat.str"], quadrat("}, {", "},{")],
    ["copies shallowly", ["quadrat.copy"], quadrat("deepcopy(self)", "Quadrat(self.vèrtex, self.mida)")],
    ["drops the accent of vèrtex", ["quadrat.attributes"], quadrat(/vèrtex/g, "vertex")],
    ["keeps a corner that goes stale", ["quadrat.attributes"], quadrat("self.mida = m", "$&\n        self.right = v.x + m", "v.x + self.mida", "self.right")],
    ["takes an equal area", ["selec_quadrats.example", "selec_quadrats.greater"], selec("> area", ">= area")],
    ["ignores the point", ["selec_quadrats.example", "selec_quadrats.order"], selec(" and q.té_dins(punt)", "")],
    ["gives points", ["selec_quadrats.strings"], selec("str(q.vèrtex)", "q.vèrtex")],
    ["returns a list", ["selec_quadrats.iterator", "selec_quadrats.endless"], selec(/return \((.*)\)/, "return [$1]")],
    ["keeps the squares", ["selec_quadrats.endless", "selec_quadrats.keeps"], selec("in itq", "in list(itq)")],
    ["does not inherit", ["quadratdibuix.inherits"], dibuix("(Quadrat):", ":", "super().__init__(vrt, md)", "self.vèrtex, self.mida = vrt, md")],
    ["loses ple", ["quadratdibuix.attributes"], dibuix("self.ple = p", "self.ple = True")],
    ["refuses 255", ["quadratdibuix.red", "quadratdibuix.green", "quadratdibuix.blue"], dibuix("<= 255", "< 255")],
    ["forgets blue", ["quadratdibuix.blue"], dibuix("in self.color)", "in self.color[:2])")],
  ])("that %s fails only %j", async (_, failed, files) => {
    expect(await marked("geometry", files)).toMatchObject({ failed, review: [] });
  });

  it.each([
    ["is missing", { ...GEOMETRY, "quadrat.py": undefined }],
    ["does not compile", quadrat("(self, v, m):", "(self, v, m)")],
    ["misspells té_dins", quadrat("té_dins", "te_dins")],
    ["is wrong, but has a helper that they use", usingArea(quadrat("return v.x <=", "return v.x >=", ...AREA))],
  ])("does not charge the other parts when quadrat %s", async (_, files) => {
    const { failed, review } = await marked("geometry", files);
    expect([partsOf(failed), review]).toEqual([["quadrat"], []]);
  });

  it("holds a part that stores its squares to half, and names the statement's ban", async () => {
    const { score, text } = await marked("geometry", selec(/return \((.*)\)/, "return iter([$1])"));
    expect([score, text]).toEqual([8.33, expect.stringMatching(/at most half.*the statement bans storing them/s)]);
  });

  it("gives the range of a score while some checks are under review", async () => {
    const oneFile = { "quadrat.py": Object.values(GEOMETRY).join("\n") };
    expect(await marked("geometry", oneFile)).toMatchObject({ score: 10, text: expect.stringContaining("Score: from 3.33 to 10.00 of 10") });
  });

  it("gives nothing for returning the squares as they came", async () => {
    expect((await marked("geometry", selec(/return .*/, "return itq"))).score).toBe(6.67);
  });

  it("does not guess at a helper in a quadrat that does not compile", async () => {
    const { failed, review } = await marked("geometry", usingArea(quadrat("(self, v, m):", "(self, v, m)", ...AREA)));
    expect([partsOf(failed), partsOf(review)]).toEqual([["quadrat"], ["selec_quadrats"]]);
  });

  it("names a missing accent", async () => {
    expect((await marked("geometry", quadrat("té_dins", "te_dins"))).text).toContain("Is te_dins meant to be té_dins?");
    expect((await marked("geometry", quadrat(/vèrtex/g, "vertex"))).text).toContain("Is vertex meant to be vèrtex?");
  });
});
