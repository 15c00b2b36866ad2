// Usage: npm run bench [-- labs forms examples unit-tests large-class page sandbox queues simulate bots select startup memory size]
//    or: npm run bench -- course FOLDER
//    or: npm run bench -- wine NODE.EXE
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { course } from "./course.js";
import { examples, forms, manyUnitTests } from "./forms.js";
import { labs, largeClass } from "./labs.js";
import {
  isInstalled,
  peakMemory,
  race,
  report,
  TAPETE,
  timeProcess,
  type Measured,
} from "./measure.js";
import { page } from "./page.js";
import { ON_ARRAYS, ON_NODES } from "./queues.js";
import { writeSquares } from "./squares.js";
import { sandbox, wine } from "./systems.js";
import { WORKLOADS } from "./workloads.js";

const [NODE, MAIN] = TAPETE;
const MILLION = 1_000_000;
const scratch = mkdtempSync(join(tmpdir(), "tapete-bench-"));

const simulation = (games: number): string[] =>
  `solitaire simulate --seed 1 --json --games ${games}`.split(" ");
const selection = (file: string): string[] => [
  "geometry",
  "select",
  file,
  "--area",
  "25",
  "--point",
  "0,0",
];

function queues(): void {
  for (const group of [ON_ARRAYS, ON_NODES]) {
    for (const workload of Object.keys(WORKLOADS)) {
      for (const size of ["48", "100000"]) {
        const contenders = Object.keys(group).map((name) => {
          const command = [NODE, "bench/dist/queue-process.js", name, workload, size];
          return [name, () => JSON.parse(timeProcess(command).answer) as Measured] as const;
        });
        report(`${workload}, ${size} items`, race(Object.fromEntries(contenders)));
      }
    }
  }
}

function simulate(): void {
  if (!isInstalled("fpc")) return console.log("simulate: skipped, fpc is not installed");
  execFileSync("fpc", ["-O3", `-FE${scratch}`, "bench/solit.pas"]);
  const total = (json: string): string => String((JSON.parse(json) as { total: number }).total);
  const ours = (engine: string) => () =>
    timeProcess([NODE, MAIN, ...simulation(MILLION), "--engine", engine], total);
  const lastLine = (output: string): string => output.trim().split("\n").at(-1)!;
  const times = race({
    queue: ours("queue"),
    formula: ours("formula"),
    Pascal: () => timeProcess([join(scratch, "solit"), "1", String(MILLION)], lastLine),
  });
  for (const engine of ["queue", "formula"]) report("simulate", times, [engine, "Pascal"]);
}

function bots(): void {
  const args = "memory simulate --seed 1 --json".split(" ");
  report("memory simulate", race({ tapete: () => timeProcess([...TAPETE, ...args]) }));
}

function select(): void {
  const file = writeSquares(join(scratch, "squares.csv"), MILLION);
  const test = (x: string, y: string, side: string): string =>
    `${side} * ${side} > 25 && ${x} <= 0 && 0 <= ${x} + ${side} && ${y} <= 0 && 0 <= ${y} + ${side}`;
  const peers = {
    mlr: [
      "--icsv",
      "put",
      "-q",
      `if (${test("$x", "$y", "$mida")}) { print "Punt2D(" . $x . ", " . $y . ")" }`,
    ],
    gawk: ["-F,", `NR > 1 && ${test("$1", "$2", "$3")} { print "Punt2D(" $1 ", " $2 ")" }`],
  };
  for (const [program, args] of Object.entries(peers)) {
    if (!isInstalled(program)) {
      console.log(`select: skipped, ${program} is not installed`);
      continue;
    }
    const times = race({
      tapete: () => timeProcess([NODE, MAIN, ...selection(file)]),
      [program]: () => timeProcess([program, ...args, file]),
    });
    report("select", times);
  }
}

function startup(): void {
  // These do different jobs, so they have no answer to compare.
  const node =
    (...args: string[]) =>
    () =>
      timeProcess([NODE, ...args], () => "");
  const contenders = {
    bare: node("-e", "0"),
    "--help": node(MAIN, "--help"),
    exact: node(MAIN, "solitaire", "exact"),
  };
  const times = race(contenders, 41);
  const bare = times.get("bare")!;
  for (const name of ["--help", "exact"]) {
    console.log(
      `${name}: ${(times.get(name)! - bare).toFixed(0)} ms more than node -e 0 (${bare.toFixed(0)} ms)`,
    );
  }
}

function memory(): void {
  const peak = (args: string[]): string => peakMemory(args).answer;
  for (const work of [MILLION, 10 * MILLION]) {
    const file = writeSquares(join(scratch, "squares.csv"), work);
    console.log(
      `peak memory at ${work}: simulate ${peak(simulation(work))}, select ${peak(selection(file))}`,
    );
  }
}

function size(): void {
  const entries =
    "card-adt card-adt/array card-adt/linked card-adt/storage card-adt/testing geometry geometry/table memory solitaire";
  for (const entry of entries.split(" ")) {
    const stdin = { contents: `export * from "@tapete/${entry}";`, resolveDir: "." };
    const { outputFiles } = buildSync({
      stdin,
      bundle: true,
      minify: true,
      logLevel: "error",
      format: "esm",
      write: false,
    });
    console.log(
      `${entry}: ${gzipSync(outputFiles[0]!.contents).length} bytes, minified and gzipped`,
    );
  }
}

const PARTS: Record<string, () => void | Promise<void>> = {
  labs: () => labs(scratch),
  forms: () => forms(scratch),
  examples: () => examples(scratch),
  "unit-tests": () => manyUnitTests(scratch),
  "large-class": () => largeClass(scratch),
  page: () => page(scratch),
  sandbox: () => sandbox(scratch),
  queues,
  simulate,
  bots,
  select,
  startup,
  memory,
  size,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
try {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
  if (wanted[0] === "course") course(wanted.splice(0)[1] ?? ".", scratch);
  if (wanted[0] === "wine") wine(wanted.splice(0)[1] ?? "node.exe", scratch);
  for (const name of wanted) {
    const part = PARTS[name];
    if (part === undefined)
      throw new Error(`No benchmark ${name}: use ${Object.keys(PARTS).join(", ")}`);
    await part();
  }
} finally {
  rmSync(scratch, { recursive: true });
}
