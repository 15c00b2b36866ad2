import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@tapete/judge/model";
import { openZip } from "@tapete/runner/hand-in";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../../../config/toolchains.js";
import { edited, filesIn, folderOf, opened, solution } from "../../runner/test/work.js";
import { under, zipOf } from "../../runner/test/zip.js";
import { markClass } from "../src/mark-class.js";

const GOOD = { "ring.ts": solution("adt")["lab.ts"] };
const RING = GOOD["ring.ts"];
const NO_WRAP = edited(GOOD, "ring.ts", "(index + 1) % this.info.length", "index + 1");
const noProgress = (_, work) => work(() => undefined);

/** Marks a class that is some files, or a zip's bytes, in the adt lab. */
async function mark(source, { progress = noProgress, ...options } = {}) {
  const path = Buffer.isBuffer(source)
    ? join(folderOf({ "c.zip": source }), "c.zip")
    : typeof source === "string"
      ? source
      : folderOf(source);
  const output = options.output ?? join(folderOf(), "out");
  const marked = await markClass(await opened("adt"), [path], { ...options, output }, progress);
  const read = (name) => readFileSync(join(output, name), "utf8");
  const rows = Papa.parse(read("marks.csv"), { header: true, skipEmptyLines: true }).data;
  return {
    ...marked,
    output,
    read,
    rows,
    brief: rows.map(({ student, id, score, status }) => [student, id, score, status].join("|")),
  };
}

const fileOf = (contents) => join(folderOf({ file: contents }), "file");

describe("a class", () => {
  it("is read from each of Moodle's layouts, entry by entry, zipped or not", async () => {
    const files = {
      "Àlex Núñez_11_assignsubmission_file/ring.ts": RING,
      "Àlex Núñez_11_assignsubmission_file/informe.pdf": "%PDF",
      "Àlex Núñez_11_assignsubmission_onlinetext/onlinetext.html": "hola",
      "Berta Roig_12_assignsubmission_file_/p1.zip": await zipOf({
        "p1/ring.ts": RING,
        "__MACOSX/p1/._ring.ts": "x",
        "p1/node_modules/a/ring.ts": "y",
      }),
      "Berta Roig_13_assignsubmission_file_my_ring.ts": NO_WRAP["ring.ts"],
      "Carles Puig_14_assignsubmission_file_informe.pdf": "%PDF",
      "Dani Sol_15_assignsubmission_onlinetext/onlinetext.html": "class Cola",
      "__MACOSX/._x": "x",
      "enunciat.pdf": "%PDF",
    };
    const brief = [
      "Àlex Núñez|11|10.00|marked",
      "Berta Roig|12|10.00|marked",
      "Berta Roig|13|7.50|marked",
      "Carles Puig|14|0.00|marked",
      "Dani Sol|15||review",
    ];
    expect((await mark(under("Lab 1/", files))).brief).toEqual(brief);
    const zipped = await mark(await zipOf(files));
    expect([zipped.brief, zipped.strays]).toEqual([brief, ["enunciat.pdf"]]);
    expect(zipped.rows[3].notes).toContain("only informe.pdf");

    const { entries } = await openZip(readFileSync(join(zipped.output, "feedback.zip")), 100);
    expect(entries.slice(0, 3).map(({ path }) => path.join("/"))).toEqual([
      "Àlex Núñez_11_assignsubmission_file/feedback.html",
      "Berta Roig_12_assignsubmission_file_/feedback.html",
      "Berta Roig_13_assignsubmission_file_/feedback.html",
    ]);
    expect(String(await entries[2].read())).toBe(
      zipped.read(`feedback/${entries[2].path.join("/")}`),
    );
  });

  it("is read from a folder, a zip or a file a student", async () => {
    const folder = folderOf(
      under("classroom/", {
        "ana/src/ring.ts": RING,
        "ana/.git/x.js": "x",
        "bo.zip": await zipOf(GOOD),
        "cai.ts": RING,
        "dan.rar": "Rar!",
        "eva/.gitignore": "",
        "README.md": "",
      }),
    );
    symlinkSync(join(folder, "classroom/ana"), join(folder, "classroom/fay"));
    const { brief, output } = await mark(folder);
    expect(brief).toEqual([
      "ana||10.00|marked",
      "bo||10.00|marked",
      "cai||10.00|marked",
      "dan|||review",
      "eva||0.00|marked",
      "fay|||review",
    ]);
    expect(existsSync(join(output, "feedback.zip"))).toBe(false);
  });

  it.each(["ana/mine.ts", "ana/src/mine.ts", "all/ana/queue.ts", "all/ana/lab.ts"])(
    "of one is found in %s",
    async (path) => {
      expect((await mark({ [path]: RING })).brief).toEqual(["ana||10.00|marked"]);
    },
  );

  it.each([
    [
      "beside a folder of tests",
      () => under("all/", { "ana/a.ts": RING, "bo/b.ts": RING, "tests/.keep": "" }),
      ["ana", "bo", "tests"],
    ],
    [
      "in Moodle's zip, inside a folder",
      async () => ({
        "dl.zip": await zipOf({
          "Ana_1_assignsubmission_file/a.ts": RING,
          ". Bo_2_assignsubmission_file/b.ts": RING,
        }),
      }),
      [". Bo", "Ana"],
    ],
    [
      "of loose files, one a PDF",
      () => ({ "ana.ts": RING, "ana.pdf": "", "bo.ts": RING, "cai.pdf": "", "README.md": "" }),
      ["ana", "bo", "cai"],
    ],
    [
      "beside an earlier output",
      () => ({ "ana/a.ts": RING, "bo/b.ts": RING, "old/.tapete-files": "", "old/marks.csv": "" }),
      ["ana", "bo"],
    ],
    [
      "with a file where a folder is too",
      () => zipOf({ "ana/a.ts": RING, "bo/a.ts": RING, "bo/a.ts/b.ts": "" }),
      ["ana", "bo"],
    ],
    [
      "of one, with helpers",
      () => under("ana/", { "lab.ts": RING, "a.ts": "", "b.ts": "" }),
      ["ana"],
    ],
  ])("%s has the right students", async (_, source, names) => {
    expect((await mark(await source())).rows.map(({ student }) => student)).toEqual(names);
  });

  it("leaves each hand-in that cannot be read to review, with the reason", async () => {
    const stored = await zipOf(GOOD, { all: { compress: false } });
    const { rows } = await mark(
      await zipOf(
        {
          "a/cut.zip": stored.subarray(0, 200),
          "b/flipped.zip": Buffer.from(
            stored.toString("latin1").replace("capacity + 1", "capacity + 2"),
            "latin1",
          ),
          "c/ring.ts": "/etc/hostname",
          "d/bomb.zip": await zipOf({ ...GOOD, zeros: Buffer.alloc(201 * 2 ** 20) }),
        },
        { "c/ring.ts": { mode: 0o120777 } },
      ),
    );
    expect(rows.map(({ status, score }) => status + score)).toEqual(Array(4).fill("review"));
    expect(rows.map(({ notes }) => /damaged|link|200 MiB/.exec(notes)?.[0])).toEqual([
      "damaged",
      "damaged",
      "link",
      "200 MiB",
    ]);
  });

  it("writes no entry outside its folders, whatever its name", async () => {
    const zip = await zipOf({
      "ana/xx/xx/xx/escaped.ts": RING,
      "bo/ring.ts": RING,
      "xx/out.ts": RING,
    });
    const { brief, strays, output } = await mark(
      Buffer.from(zip.toString("latin1").replaceAll("xx/", "../"), "latin1"),
    );
    expect([brief, strays]).toEqual([["ana||10.00|marked", "bo||10.00|marked"], ["../out.ts"]]);
    expect(Object.keys(filesIn(join(output, "..")))).toEqual([
      "out/.tapete-files",
      "out/feedback/ana/feedback.html",
      "out/feedback/bo/feedback.html",
      "out/index.html",
      "out/marks.csv",
    ]);
  });

  it.each([
    ["no student", () => ({ "lab.ts": RING, "notes.pdf": "" }), "use tapete lab check adt"],
    ["no zip", () => Buffer.from("<html>Log in</html>"), "it is damaged"],
    [
      "5,001 students",
      () =>
        zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`s${n}.ts`, ""])), {
          all: { compress: false },
        }),
      "over 5000 students",
    ],
  ])("with %s is refused", async (_, source, message) => {
    const error = await mark(await source()).catch((thrown) => thrown);
    expect([error instanceof InputError, error.message]).toEqual([
      true,
      expect.stringContaining(message),
    ]);
  });
});

describe("the output", () => {
  it("keeps names and code as text, and tells a student of nobody else and no path", async () => {
    const hostile = edited(
      GOOD,
      "ring.ts",
      "return first;",
      "throw new Error('<script>\\x1b[2J ' + process.cwd() + '/x.ts');",
    );
    const { read, output } = await mark({
      ...under("=<img src=x>/", hostile),
      ...under("Zoe Otra/", NO_WRAP),
    });
    const page = read("feedback/=<img src=x>/feedback.html");
    expect(read("marks.csv")).toContain(`"'=<img src=x>"`);
    expect(page).toContain("Error: &lt;script&gt;\uFFFD[2J x.ts");
    expect(page).not.toMatch(/Zoe|tapete-/);
    for (const html of [page, read("index.html")]) expect(html).not.toMatch(/<script|<img|https?:/);
    expect(read("feedback/Zoe Otra/feedback.html")).toMatch(/<svg class="ring".*>Ini</s);
    for (const [, link] of read("index.html").matchAll(/href="(.*?)"/g))
      if (link.startsWith("#")) expect(read("index.html")).toContain(`id="${link.slice(1)}"`);
      else expect(existsSync(join(output, decodeURIComponent(link)))).toBe(true);
  });

  it("replaces only its own files, and only once all is marked", async () => {
    const { output } = await mark({
      ...under("ana/", GOOD),
      ...under("bo/", GOOD),
      ...under("cai/", GOOD),
    });
    writeFileSync(join(output, "feedback/bo/mine.txt"), "keep");
    const before = filesIn(output);
    const smaller = { ...under("ana/", NO_WRAP), "dan/x.pdf": "" };

    const failing = (_, work) =>
      work((done) => {
        if (done === 2) throw new Error("interrupted");
      });
    await expect(mark(smaller, { output, progress: failing })).rejects.toThrow("interrupted");
    expect(filesIn(output)).toEqual(before);

    // The very last file cannot be put in place.
    const blocking = async (_, work) => {
      const rows = await work(() => undefined);
      writeFileSync(join(output, "feedback/dan"), "");
      return rows;
    };
    await expect(mark(smaller, { output, progress: blocking })).rejects.toThrow("Cannot write");
    rmSync(join(output, "feedback/dan"));
    expect(filesIn(output)).toEqual(before);

    await mark(smaller, { output });
    expect(Object.keys(filesIn(join(output, "feedback")))).toEqual([
      "ana/feedback.html",
      "bo/mine.txt",
      "dan/feedback.html",
    ]);
    expect(existsSync(join(output, "feedback/cai"))).toBe(false);
  });

  it("does not replace a file that it never wrote", async () => {
    const output = folderOf({ "marks.csv": "mine" });
    await expect(mark(under("ana/", GOOD), { output })).rejects.toThrow(InputError);
    expect(filesIn(output)).toEqual({ "marks.csv": "mine" });
  });

  it("is no student when it lies inside the class", async () => {
    const folder = folderOf({ "ana.ts": RING });
    mkdirSync(join(folder, "out"));
    await expect(mark(join(folder, ".."), { output: folder })).rejects.toThrow(
      "it is in the class",
    );
    expect((await mark(folder, { output: join(folder, "out") })).brief).toEqual([
      "ana||10.00|marked",
    ]);
  });
});

describe("--weights", () => {
  const weighted = (json) => mark({ "ana.ts": NO_WRAP["ring.ts"] }, { weights: fileOf(json) });

  it.each([
    ['{"queue": 0}', "10.00"],
    ['\uFEFF{"queue": 3, "stack": 1}', "6.25"],
    ['{"stack": 0, "queue.full": 0, "queue.circular": 31}', "5.00"],
  ])("%s gives %s", async (json, score) => {
    expect((await weighted(json)).rows[0].score).toBe(score);
  });

  it.each([
    ['{"queue.wrapp": 1}', "Did you mean queue.wrap?"],
    ['{"Queue": 1}', "Did you mean queue?"],
    ['{"queue": "2"}', "give a number"],
    ['{"queue": -1}', "give a number"],
    ['{"queue": 1, "queue": 2}', "twice"],
    ['{"queue": 0, "stack": 0}', "every check"],
    ["[1]", "must be an object"],
    ["queue: 1", "not JSON"],
  ])("%s is refused", async (json, message) => {
    await expect(weighted(json)).rejects.toThrow(InputError);
    await expect(weighted(json)).rejects.toThrow(message);
  });
});

it.runIf(HAS_PASCAL && HAS_PYTHON)(
  "gives each part of a lab the same weight, and each check an id of its own",
  async () => {
    for (const { checks } of await Promise.all(
      ["solitaire", "memory", "geometry", "adt"].map(opened),
    )) {
      const totals = {};
      for (const { id, weight } of checks)
        totals[id.split(".")[0]] = (totals[id.split(".")[0]] ?? 0) + weight;
      expect([totals, new Set(Object.values(totals)).size]).toEqual([totals, 1]);
      expect(new Set(checks.map(({ id }) => id)).size).toBe(checks.length);
    }
  },
);
