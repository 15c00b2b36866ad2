import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON, HAS_SANDBOX } from "../../../config/toolchains.js";
import { ENV, folder, MAIN, ROOT, saved, shell, tapete } from "../../../config/test/tapete.js";

const read = (name) => readFileSync(`${folder}/${name}`, "utf8");
const IN_A_SANDBOX = `The work ran on Node.js ${process.versions.node}, in a sandbox.`;
const RIGHT = readFileSync(`${ROOT}labs/adt/solution/lab.ts`, "utf8");

/** Saves a class in which each student's work is right, after some code of their own. */
function classOf(name, students) {
  mkdirSync(`${folder}/${name}`);
  for (const [student, code] of Object.entries(students))
    saved(`${name}/${student}.ts`, `import * as fs from "node:fs";\n${code(RIGHT)}`);
  return name;
}

const onEnqueue = (code) => (work) => work.replace(/enqueue\(.*\{/, (header) => header + code);
const scores = (output) => read(`${output}/marks.csv`).match(/^\w+,,[\d.]*,\w+/gm);

describe("with no bubblewrap that works", () => {
  mkdirSync(`${folder}/bin`);
  chmodSync(
    `${folder}/${saved("bin/bwrap", "#!/bin/sh\necho 'bwrap: refused' >&2; exit 1")}`,
    0o755,
  );
  const one = classOf("one", { ana: (work) => work });

  it.runIf(process.platform === "linux").each([
    ["", "apt install bubblewrap"],
    [`${folder}/bin`, "(bwrap: refused)"],
  ])("a class is marked and told why, unless --sandbox insists", (PATH, why) => {
    const options = { env: { ...ENV, PATH } };
    const { stdout, status } = tapete(`lab mark adt ${one} --output bare`, options);
    expect([status, scores("bare")]).toEqual([0, ["ana,,10.00,marked"]]);
    for (const text of [stdout, read("bare/index.html")]) expect(text).toContain(why);
    expect(tapete(`lab check adt ${one} --sandbox`, options)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(why),
    });
  });

  it.runIf(process.platform === "linux")("the warning comes before any work has run", () => {
    const nosy = classOf("early", {
      ana: (work) => `fs.copyFileSync("${folder}/said.txt", "${folder}/seen.txt");\n${work}`,
    });
    shell(`PATH=${folder}/bin tapete lab mark adt ${nosy} --output early-out 2>said.txt`);
    expect(read("seen.txt")).toMatch(/^warning: the work will run with no sandbox.*bwrap: refused/);
  });
});

describe.runIf(HAS_SANDBOX)("with bubblewrap", () => {
  it("a class is out of its own sight, unless --no-sandbox is given", () => {
    const nosy = classOf("nosy", {
      ana: onEnqueue(`if (fs.existsSync("${folder}/nosy")) return;`),
    });
    expect(tapete(`lab mark adt ${nosy} --output in`).stdout).toContain(IN_A_SANDBOX);
    expect(read("in/index.html")).toContain(IN_A_SANDBOX);
    expect(scores("in")).toEqual(["ana,,10.00,marked"]);
    expect(tapete(`lab check adt ${nosy} --no-sandbox`).status).toBe(1);
  });

  it("that refuses --size, as a setuid one does, a class is still marked in it", () => {
    mkdirSync(`${folder}/setuid`);
    const script = `#!/bin/sh
case " $* " in *" --size "*) echo "bwrap: not permitted in setuid mode" >&2; exit 1;; esac
exec ${shell("command -v bwrap").stdout.trim()} "$@"`;
    chmodSync(`${folder}/${saved("setuid/bwrap", script)}`, 0o755);
    const env = { ...ENV, PATH: `${folder}/setuid:${ENV.PATH}` };
    const { stdout } = tapete("lab mark adt one --output unsized", { env });
    expect([stdout, scores("unsized")]).toEqual([
      expect.stringContaining(IN_A_SANDBOX),
      ["ana,,10.00,marked"],
    ]);
  });

  /** Marks a logger in an endless loop and a classmate, on a scratch disk of so many MiB. */
  function onSmallDisk(mebibytes) {
    const name = classOf(`disk${mebibytes}`, {
      ana: (work) => `for (;;) fs.appendFileSync("log", "x".repeat(1e5));\n${work}`,
      berta: onEnqueue(`if (item === "") fs.appendFileSync("log", "x");`),
    });
    const disk = `--dev-bind / / --size ${mebibytes * 2 ** 20} --tmpfs ${folder}/bin`;
    const command = `${MAIN} lab mark adt ${name} --output ${name}-out --no-sandbox`;
    const args = [...disk.split(" "), process.execPath, ...command.split(" ")];
    const env = { ...ENV, TMPDIR: `${folder}/bin` };
    return spawnSync("bwrap", args, { cwd: folder, env, encoding: "utf8" });
  }

  it("a runaway logger costs its classmates nothing", () => {
    expect(onSmallDisk(200)).toMatchObject({ status: 0, stderr: "" });
    expect(scores("disk200-out")).toContain("berta,,10.00,marked");
  });

  it("a disk that fills up stops the class, and is no mark", () => {
    expect(onSmallDisk(4)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no space left on device (while marking ana"),
    });
  });
});

describe.runIf(HAS_SANDBOX && HAS_PYTHON)("Python in the sandbox", () => {
  const lab = `${folder}/doble`;
  const paths = [
    `${lab}/solution/doble.py`,
    `${ROOT}labs/memory/solution/memory.py`,
    `${ROOT}marking/command/dist/labs/memory/solution/memory.py`,
  ];
  for (const part of ["solution", "tests"]) mkdirSync(`${lab}/${part}`, { recursive: true });
  const work = `import os
def doble(n):
    return 2 * n + sum(map(os.path.exists, ${JSON.stringify(paths)}))`;
  saved("doble/solution/doble.py", work);
  saved("doble/tests/doble.txt", ">>> from doble import doble\n>>> doble(2)\n4\n");

  it("sees no lab's folder, in lab verify as in lab check", () => {
    expect(tapete(`lab verify ${lab}`).status).toBe(0);
    expect(tapete(`lab check ${lab} ${saved("doble.py", work)}`).status).toBe(0);
    expect(tapete(`lab verify ${lab} --no-sandbox`).status).not.toBe(0);
  });

  it("runs from a copy in a virtual environment under the home folder, with its packages", () => {
    const venv = `${folder}/home/venv`;
    spawnSync("python3", ["-m", "venv", "--copies", "--without-pip", venv]);
    const [version] = readdirSync(`${venv}/lib`);
    saved(`home/venv/lib/${version}/site-packages/dos.py`, "DOS = 2");
    cpSync(lab, `${lab}-dos`, { recursive: true });
    saved("doble-dos/solution/doble.py", "from dos import DOS\ndef doble(n):\n    return DOS * n");
    const env = { ...ENV, HOME: `${folder}/home`, PATH: `${venv}/bin:${ENV.PATH}` };
    expect(tapete(`lab verify ${lab}-dos --sandbox`, { env })).toMatchObject({
      status: 0,
      stderr: "",
    });
  });
});
