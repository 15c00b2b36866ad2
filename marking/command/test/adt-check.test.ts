import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, it, vi } from "vitest";
import { NO_SPARE_SLOT, onDequeue, ringSource } from "../../../config/test/modules.js";
import { ENV, folder, MAIN, saved, shell, tapete } from "../../../config/test/tapete.js";

const reports = (...args) => JSON.parse(tapete(["adt", "check", "--json", ...args]).stdout);

describe("adt check, for a student", () => {
  it("passes our own units", () => {
    const { status, stdout } = tapete("adt check array linked");
    expect(stdout).toMatch(/array: 17 of 17 .*linked: 17 of 17 .*2 of 2 files passed/s);
    expect(status).toBe(0);
  });

  it("shows the calls that fail, and a command that replays them", () => {
    const { status, stdout } = tapete(["adt", "check", saved("l'Anna.js", NO_SPARE_SLOT)]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /createQueue\(1\);\n +queue.enqueue\(1\);\n.*expected: true\n.*actual: +false/,
    );
    expect(stdout).toContain("skipped stack.empty");
    const replay = shell(/tapete adt trace .*/.exec(stdout)[0]);
    expect(replay.stdout).toMatch(/enqueue\(1\) +false +true +<- wrong.*ini = 0, fin = 0/s);
    expect(replay.status).toBe(1);
  });

  it("gives a failure's steps in JSON", () => {
    const [{ file, status, checks }] = reports(saved("tight.mjs", NO_SPARE_SLOT));
    expect([file, status, checks.length]).toEqual(["tight.mjs", "failed", 17]);
    expect(checks.slice(0, 2)).toMatchObject([
      { id: "queue.empty", status: "passed" },
      {
        id: "queue.sequences",
        status: "failed",
        steps: ["enqueue(1)"],
        expected: "true",
        actual: "false",
      },
    ]);
  });
});

describe("adt check, for a lecturer", () => {
  it("lets no misbehaving file cost more than its own row", () => {
    const cases = [
      ["passed", undefined, onDequeue("console.log(this); process.stdout.write('{}\\n')")],
      ["passed", undefined, ringSource({ extra: "setInterval(() => process.exit(1), 0);" })],
      ["timed-out", "still running after 2 s", onDequeue("for (;;) console.log('flood')")],
      ["timed-out", "ask for input", ringSource({ extra: "await new Promise(() => {});" })],
      ["failed", "exit status 0", onDequeue("if (this.ini > 40) process.exit(0)")],
      [
        "failed",
        "512 MiB",
        onDequeue("for (const all = []; ; ) all.push(Buffer.alloc(2 ** 24, 1))"),
      ],
      ["not-loaded", "exit status 0", ringSource({ extra: "process.exit(0);" })],
      ["not-loaded", "syntax error on line 2", "\nexport const createQueue = (;"],
      ["not-loaded", "createQueue or createStack", "export const createCola = () => [];"],
      ["passed", undefined, ringSource()],
    ];
    const files = cases.map(([, , source], index) => saved(`student${index}.mjs`, source));
    const found = reports("--timeout", "2", ...files);
    expect(found.map(({ file, status, message }) => [file, status, message])).toEqual(
      cases.map(([status, text], index) => [
        files[index],
        status,
        text && expect.stringContaining(text),
      ]),
    );
    expect(found[4].checks.slice(0, 4).map(({ status }) => status)).toEqual([
      "passed",
      "passed",
      "failed",
      "skipped",
    ]);
  });

  it("writes one row a path, with names that stay text", () => {
    const names = ["=1+1.js", '@a,"b"\n.js', "García.js"].map((name) => saved(name, ringSource()));
    const { stdout, status } = tapete(["adt", "check", "--csv", "--", ...names, "-absent.js"]);
    expect(stdout).toMatch(/^\uFEFFfile,status,queue.empty,.*\r\n$/s);
    const { data } = Papa.parse(stdout, { header: true, skipEmptyLines: true });
    expect(data.map((row) => [row.file, row.status, row["queue.wrap"], row["stack.fill"]])).toEqual(
      [
        ["'=1+1.js", "passed", "passed", "skipped"],
        ['\'@a,"b"\n.js', "passed", "passed", "skipped"],
        ["García.js", "passed", "passed", "skipped"],
        ["'-absent.js", "not-loaded", "skipped", "skipped"],
      ],
    );
    expect(status).toBe(1);
    expect(tapete("adt check --csv array").stdout).toMatch(/^file,/);
  });

  it("takes a folder, as a shell that does not expand * needs", () => {
    mkdirSync(`${folder}/class/ana`, { recursive: true });
    for (const name of ["ana/ring.ts", "BO.JS", "notes.pdf"]) saved(`class/${name}`, ringSource());
    expect(reports("class").map(({ file, status }) => [file, status])).toEqual([
      ["class/BO.JS", "passed"],
      ["class/ana/ring.ts", "passed"],
    ]);
  });

  it("points to lab check for Pascal", () => {
    expect(reports(saved("UPiCov.pas", ""))[0].message).toContain("tapete lab check solitaire");
  });

  it("needs no temporary folder", () => {
    const env = { ...ENV, TMPDIR: "/no/such/folder" };
    expect(tapete(`adt check ${saved("fine.ts", ringSource())}`, { env }).status).toBe(0);
  });

  it("does not charge a module for time in which it was kept from running", () => {
    // Asleep for longer than the limit in all, as if the machine were busy with others.
    const naps =
      "for (let i = 0; i < 4; i++) { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000); for (const t = Date.now(); Date.now() < t + 60; ); }";
    expect(
      reports("--timeout", "3", saved("naps.mjs", ringSource({ extra: naps })))[0].status,
    ).toBe("passed");
  });

  it.each(["SIGINT", "SIGKILL"])("leaves no process behind after %s", async (signal) => {
    const source = `
      import { spawn } from "node:child_process";
      import { writeFileSync } from "node:fs";
      writeFileSync("${signal}.pids", process.pid + "," + spawn("sleep", ["60"]).pid);
      for (;;);`;
    const args = [MAIN, "adt", "check", "--timeout", "50", saved("spin.mjs", source)];
    const command = spawn(process.execPath, args, { cwd: folder });
    const patiently = { timeout: 20_000 };
    const pids = await vi.waitFor(
      () => /^\d+,\d+$/.exec(readFileSync(`${folder}/${signal}.pids`, "utf8"))[0],
      patiently,
    );
    const alive = () =>
      String(spawnSync("ps", ["-o", "stat=", "-p", pids]).stdout).match(/^[^Z]/gm) ?? [];
    expect(alive()).toHaveLength(2);

    command.kill(signal);
    await once(command, "exit");
    await vi.waitFor(() => expect(alive()).toEqual([]), patiently);
  });

  it.each(["--timeout 0", "--timeout soon", "--json --csv"])("refuses %s", (flags) => {
    expect(tapete(`adt check array ${flags}`)).toMatchObject({ status: 2, stdout: "" });
  });
});
