import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, it, vi } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../../../config/toolchains.js";
import { edited, solution } from "../../runner/test/solution.js";
import { under, zipOf } from "../../runner/test/zip.js";
import { ENV, folder, MAIN, saved, shell, tapete } from "../../../config/test/tapete.js";

const read = (path) => readFileSync(`${folder}/${path}`, "utf8");
const rowsOf = (path) => Papa.parse(read(path), { header: true, skipEmptyLines: true }).data;

function savedIn(name, files) {
  mkdirSync(`${folder}/${name}`, { recursive: true });
  for (const [file, text] of Object.entries(files)) saved(`${name}/${file}`, text);
  return name;
}

describe.for([
  ["solitaire", HAS_PASCAL, ["UPiCov.pas", "If sta.Cima = MAX", "If False"]],
  ["memory", HAS_PYTHON, ["memory.py", "s[j]", "s[j + 1]"]],
  ["geometry", HAS_PYTHON, ["quadrat.py", "p.y <=", "p.z <="]],
  ["adt", true, ["lab.ts", "return first", "return this.a.b"]],
])("the %s lab", ([lab, canRun, change]) => {
  const faulty = edited(solution(lab), ...change);

  it.runIf(canRun)("gives a fault's place in JSON", () => {
    const { checks, ...mark } = JSON.parse(
      tapete(`lab check ${lab} --json ${savedIn(`${lab}-bug`, faulty)}`).stdout,
    );
    expect(mark).toEqual({ lab, score: expect.any(Number), notes: [], parts: expect.any(Array) });
    const text = expect.any(String);
    expect(checks).toContainEqual({
      id: text,
      status: "passed",
      weight: expect.any(Number),
      title: text,
      earned: 1,
    });
    expect(checks).toContainEqual(
      expect.objectContaining({
        status: "failed",
        steps: expect.arrayContaining([text]),
        expected: text,
        actual: text,
        file: change[0],
        line: expect.any(Number),
      }),
    );
  });

  it.runIf(canRun)("is marked from Moodle's zip to its worksheet", async () => {
    const zip = await zipOf({
      ...under("Àlex Núñez_11_assignsubmission_file/", solution(lab)),
      ...under("Berta Roig_12_assignsubmission_file_", faulty),
      "Cai Wu_13_assignsubmission_file_/work.rar": "Rar!",
    });
    const people = ["11,Àlex Núñez", "12,Berta Roig", "13,Cai Wu", "14,Dani Sol"];
    const worksheet = [
      "\uFEFFIdentificador,Nombre completo,Calificación,Calificación máxima",
      ...people.map((each) => `Participante${each},,"100,00"`),
    ];
    const { status, stdout } = tapete(
      `lab mark ${lab} ${saved("class.zip", zip)} --output ${lab}-marks --worksheet ${saved("w.csv", worksheet.join("\n"))}`,
    );
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^3 students: 2 marked.*To review: Cai Wu.*no hand-in: Dani Sol/s),
    ]);

    const [alex, berta, cai] = rowsOf(`${lab}-marks/marks.csv`);
    expect([alex.score, berta.status, cai.status, cai.score]).toEqual([
      "10.00",
      "marked",
      "review",
      "",
    ]);
    expect(Number(berta.score)).toBeLessThan(10);
    const grade = (10 * berta.score).toFixed(2).replace(".", ",");
    expect(rowsOf(`${lab}-marks/worksheet.csv`).map((row) => row["Calificación"])).toEqual([
      "100,00",
      grade,
    ]);
    expect(
      read(`${lab}-marks/feedback/Berta Roig_12_assignsubmission_file_/feedback.html`),
    ).toContain(`${change[0]}, line`);
  });
});

describe("the lab commands", () => {
  it("never overwrite a file with the starter", () => {
    const { status, stderr } = tapete(
      `lab starter geometry ${savedIn("mine", { "quadratdibuix.py": "mine" })}`,
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining("quadratdibuix.py exists")]);
    expect(readdirSync(`${folder}/mine`)).toEqual(["quadratdibuix.py"]);
  });

  it.each([
    ["lab check solitaire", { PATH: "" }, "install Free Pascal"],
    ["lab mark memory . --output nothing", { PATH: "" }, "install Python 3"],
    ["lab check adt", { TMPDIR: "/no/such/folder" }, "Cannot write in /no/such/folder"],
    ["lab check chess", {}, "give adt, geometry, memory, solitaire, or a lab's folder"],
    ["lab check adt absent", {}, "Cannot read absent: no such file"],
  ])("stop %s with status 2, given %j", (command, env, message) => {
    const cwd = `${folder}/${savedIn("empty", {})}`;
    expect(tapete(command, { cwd, env: { ...ENV, ...env } })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it.runIf(HAS_PASCAL).each([1, 40, 200])(
    "take a disk that fills at %i KiB for the machine's fault",
    (blocks) => {
      const work = savedIn("sound", solution("solitaire"));
      expect(shell(`ulimit -f ${blocks}; tapete lab check solitaire ${work}`)).toMatchObject({
        status: 2,
        stdout: "",
      });
    },
  );

  it("leave the earlier output whole, and no scratch, when interrupted", async () => {
    const { "lab.ts": ring } = solution("adt");
    tapete(`lab mark adt ${savedIn("big", { "a.ts": ring, "b.ts": ring })} --output kept`);
    const before = [readdirSync(`${folder}/kept`), read("kept/marks.csv")];
    savedIn("big", Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`s${n}.ts`, ring])));

    const env = { ...ENV, TMPDIR: `${folder}/${savedIn("scratch", {})}` };
    const command = spawn(
      process.execPath,
      [MAIN, ..."lab mark adt big --output kept".split(" ")],
      { cwd: folder, env },
    );
    await vi.waitFor(() => expect(readdirSync(env.TMPDIR)).not.toEqual([]), { timeout: 20_000 });
    command.kill("SIGINT");
    expect(await once(command, "exit")).toEqual([130, null]);
    expect([
      readdirSync(`${folder}/kept`),
      read("kept/marks.csv"),
      readdirSync(env.TMPDIR),
    ]).toEqual([...before, []]);
  });
});

describe.runIf(HAS_PASCAL)("a student's Pascal unit", () => {
  const units = savedIn("units", solution("solitaire"));

  it("is traced with its record", () => {
    const { stdout, status } = tapete([
      "adt",
      "trace",
      `${units}/UPiCov.pas`,
      "enqueue 1o, dequeue",
    ]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/│ 1o│.*Ini = 1, Fin = 2.*dequeue\(\) +"1o".*Ini = 2, Fin = 2/s),
    ]);
    expect(tapete(["adt", "trace", `${units}/UPiCop.pas`, "push 1..2"]).stdout).toContain(
      "Cima -> 2o -> 1o -> nil",
    );
    expect(tapete(["adt", "trace", `${units}/UPiCop.pas`, "push 13o"]).status).toBe(2);
  });
});
