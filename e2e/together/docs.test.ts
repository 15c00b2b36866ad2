import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { HAS_PYTHON } from "../../config/toolchains.js";
import { folder, ROOT, saved, shell, tapete } from "../../config/test/tapete.js";
import { inTerminal } from "../../config/test/terminal.js";
import { blocks, onAnyMachine } from "./docs.js";

for (const name of ["packages", "examples"]) symlinkSync(ROOT + name, `${folder}/${name}`);

const runs = new Map();

/** A page's commands, each with what it did. They run once, in the page's order. */
function runsOf(page) {
  const commands = blocks(page, "sh")
    .flatMap((block) => block.trim().split("\n"))
    .map((line) => line.trim().replace(/^npx /, ""))
    .filter((command) => !command.startsWith("npm "));
  if (!runs.has(page))
    runs.set(
      page,
      commands.map((command) => ({ command, ...shell(command) })),
    );
  return runs.get(page);
}

const runOf = (page, name) => runsOf(page).find(({ command }) => command.includes(name));

describe("the docs", () => {
  it.for([
    "README.md",
    "apps/cli/README.md",
    "marking/README.md",
    "marking/command/README.md",
    "docs/commands.md",
    "docs/doing-a-lab.md",
    "docs/marking.md",
    "docs/squares-in-csv.md",
    "docs/your-own-queue.md",
  ])("%s has commands that work as written", (page, { skip }) => {
    skip(/^marking\/README|doing-a-lab|marking.md/.test(page) && !HAS_PYTHON);
    // The pages check and play on a starter that has not been filled in, and on a known bug.
    const failsByDesign = /(check|--queue) ring\.ts|lab check/;
    expect(runsOf(page)).not.toEqual([]);
    for (const { command, status, stdout, stderr } of runsOf(page)) {
      expect([command, status]).toEqual([command, failsByDesign.test(command) ? 1 : 0]);
      if (status === 1) expect(stdout + stderr).toMatch(/is not written yet|queue\.full|when full/);
    }
  });

  it.runIf(HAS_PYTHON)("mark the example class", () => {
    expect(runOf("marking/README.md", "lab mark")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("4 marked, with a mean of 7.05"),
    });
  });

  it.each([
    ["docs/your-own-queue.md", "adt trace"],
    ["marking/README.md", "lab check"],
  ])("%s shows what %s really prints", (page, name) => {
    expect(blocks(page, "text")).toContain(onAnyMachine(runOf(page, name).stdout));
  });

  it("adapt denque to a queue", () => {
    const page = readFileSync(`${ROOT}docs/your-own-queue.md`, "utf8");
    const [, source] = /^```js\n(import Denque.*?)^```/ms.exec(page);
    mkdirSync(`${folder}/project/node_modules`, { recursive: true });
    symlinkSync(`${ROOT}node_modules/denque`, `${folder}/project/node_modules/denque`);
    const file = saved("project/denque-queue.js", source);
    expect(
      JSON.parse(tapete(`solitaire run --seed 1 --json --queue ${file}`).stdout).examined,
    ).toBe(194);
    expect(tapete(`adt check ${file}`).stdout).toContain("9 of 9 checks passed");
  });

  it("show a real frame", async () => {
    const terminal = inTerminal("solitaire play --seed 1", { cols: 40, rows: 12 });
    await terminal.shows("ESC: quit");
    terminal.type(" ".repeat(66));
    await terminal.until(() =>
      expect(blocks("docs/commands.md", "text")).toContain(`${terminal.screen()}\n`),
    );
  });
});
