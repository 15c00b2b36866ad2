import { readFileSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { folder, ROOT, shell } from "./tapete.js";
import { inTerminal } from "./terminal.js";

symlinkSync(`${ROOT}packages`, `${folder}/packages`);

function blocks(page, language) {
  const fenced = new RegExp(`^ *\`\`\`${language}\\n(.*?)^ *\`\`\``, "gms");
  return Array.from(readFileSync(ROOT + page, "utf8").matchAll(fenced), ([, text]) => text);
}

describe("the docs", () => {
  it.each([
    "README.md",
    "apps/cli/README.md",
    "docs/commands.md",
    "docs/marking.md",
    "docs/squares-in-csv.md",
    "docs/your-own-queue.md",
  ])("%s has commands that work as written", (page) => {
    const commands = blocks(page, "sh")
      .flatMap((block) => block.trim().split("\n"))
      .map((line) => line.trim().replace(/^npx /, ""))
      .filter((command) => !command.startsWith("npm "));
    // The pages check and play on a starter that has not been filled in.
    const failsByDesign = /(check|--queue) (ring\.ts|submissions)/;
    expect(commands).not.toEqual([]);
    for (const command of commands) {
      const { status, stdout, stderr } = shell(command.replace("> marks.csv", "| tee marks.csv"));
      expect([command, status]).toEqual([command, failsByDesign.test(command) ? 1 : 0]);
      if (status === 1) expect(stdout + stderr).toMatch(/is not written yet|student-01.ts,failed,/);
    }
  });

  it("show a real trace", () => {
    const page = "docs/your-own-queue.md";
    const command = blocks(page, "sh").find((block) => block.includes("adt trace"));
    expect(blocks(page, "text")).toContain(shell(command).stdout);
  });

  it("show a real frame", async () => {
    const terminal = inTerminal("solitaire play --seed 1", { cols: 40, rows: 12 });
    await terminal.shows("ESC: quit");
    terminal.type(" ".repeat(66));
    await terminal.until(() =>
      expect(`${terminal.screen()}\n`).toBe(blocks("README.md", "text")[0]),
    );
  });
});
