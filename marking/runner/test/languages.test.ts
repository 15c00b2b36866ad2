import { readdirSync } from "node:fs";
import { join } from "node:path";
import { markJson, markLines, sayIn } from "@tapete/judge/words";
import { describe, expect, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../../../config/toolchains.js";
import { checkPath } from "../src/labs/check.js";
import { folderAt, openLab } from "../src/labs/open.js";
import { writeStarter } from "../src/labs/starter.js";
import { NO_SANDBOX } from "../src/process/sandbox.js";
import { shipped } from "../src/shipped.js";
import { edited, filesIn, folderOf, solution } from "./work.js";

/** Words that are neither Spanish nor Catalan, nor in the labs' code. */
const ENGLISH =
  /\b(the|its|are|each|that|to|yet|passed|failed\.|expected|checks|slots?|line)\b(?!\()/i;
const textOf = (mark, lang) =>
  markLines(mark, sayIn(lang))
    .map(({ text }) => text)
    .join("\n");

async function handout(lab, lang) {
  const folder = folderOf();
  await writeStarter(lab, NO_SANDBOX, folder, lang);
  return folder;
}

describe.each(readdirSync(shipped("labs")))("the %s lab", (name) => {
  it.each(["es", "ca"])("is handed out with no English, in %s", async (lang) => {
    const lines = Object.values(filesIn(await handout(name, lang))).flatMap((text) =>
      text.split("\n"),
    );
    expect(lines.filter((line) => ENGLISH.test(line))).toEqual([]);
  });

  it("has both translations of each phrase, and of none that it no longer has", () => {
    const path = shipped(`labs/${name}`);
    const { title, translations } = folderAt({ name, path }, NO_SANDBOX).settings;
    const text = Object.values({ ...filesIn(path), "lab.yaml": title }).join("\n");
    const faulty = Object.entries(translations).filter(
      ([phrase, { es, ca }]) => !es || !ca || !text.includes(phrase),
    );
    expect(faulty).toEqual([]);
  });
});

describe("a mark in another language", () => {
  it.each(["es", "ca"])("has the same ids and statuses, and no English, in %s", async (lang) => {
    const work = edited(solution("adt"), "lab.ts", "(index + 1) % this.info.length", "index + 1");
    const mark = await checkPath(await openLab("adt", NO_SANDBOX, lang), folderOf(work));
    const bare = ({ checks }) => checks.map(({ id, status, weight }) => [id, status, weight]);
    expect(bare(markJson(mark, sayIn(lang)))).toEqual(bare(markJson(mark, sayIn())));
    expect(textOf(mark, lang)).toMatch(/^Nota: \d,\d\d sobre 10.*circular.*cas.ll.s 0 a/s);
    expect(textOf(mark, lang)).not.toMatch(ENGLISH);
  });
});

describe("a starter in Catalan, left beside the work, is not the work", () => {
  it.for([
    ["p.ts", true, "// Write it here.\nexport const n = 0;\n", 'import { n } from "./p.ts";'],
    [
      "p.pas",
      HAS_PASCAL,
      "{ Write it here. }\nunit p;\ninterface\nconst n = 0;\nimplementation\nend.\n",
      "uses p;",
    ],
  ])("as %s", async ([name, canRun, starter, imports], { skip }) => {
    skip(!canRun);
    const work = starter.replace("n = 0", "n = 1");
    const lab = folderOf({
      "lab.yaml": "translations: { Write it here.: { ca: Escriu-ho aquí. } }",
      [`starter/${name}`]: starter,
      [`solution/${name}`]: work,
      "tests/p.txt": `>>> ${imports}\n>>> n\n1\n`,
    });
    const handedIn = { ...filesIn(await handout(lab, "ca")), [`meu/${name}`]: work };
    expect(handedIn[name]).toContain("aquí");
    const { results } = await checkPath(await openLab(lab, NO_SANDBOX), folderOf(handedIn));
    expect(results.map(({ status }) => status)).toEqual(["passed"]);
  });
});

describe.runIf(HAS_PYTHON)("a handout", () => {
  it("of a built-in lab is checked in its language, and its starter is not the work", async () => {
    const folder = await handout("memory", "ca");
    const lab = await openLab(folder, NO_SANDBOX);
    expect([lab.lang, lab.checks[0].title]).toEqual(["ca", "l'exemple de l'enunciat"]);
    const work = { ...filesIn(folder), "joc.py": solution("memory")["memory.py"] };
    expect((await checkPath(lab, folderOf(work))).score).toBe(10);
  });

  it("of a lecturer's lab is in its lang, and gives away no hidden title", async () => {
    const lab = folderOf({
      "lab.yaml":
        "lang: es\ntitle: doble\ntranslations:\n  doble: { es: Doble }\n  twice one: { es: dos por uno }\n  twice nine: { es: dos por nueve }",
      "solution/p.py": "def doble(n):\n    return 2 * n\n",
      "tests/p.txt": ">>> from p import doble\n\np.one: twice one\n\n>>> doble(1)\n2\n",
      "hidden/p.txt": ">>> from p import doble\n\np.nine: twice nine\n\n>>> doble(9)\n18\n",
    });
    const folder = await handout(lab);
    const files = filesIn(folder);
    expect(files["p.py"]).toMatch(/def doble.*doble aún no está escrito.*Se han superado/s);
    expect(files[join(".tapete", "lab.yaml")]).toContain("lang: es");
    expect(Object.values(files).join()).not.toMatch(/twice|nueve/);
    expect((await openLab(lab, NO_SANDBOX)).checks.map(({ title }) => title)).toEqual([
      "dos por uno",
      "dos por nueve",
    ]);
  });
});
