import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";

const FIRST_RELEASE = "fb04d26";

/** A release's command, built from this repository's history when first asked for. */
export function releasedTapete(scratch: string, commit = FIRST_RELEASE): string[] {
  const folder = join(scratch, commit);
  if (!existsSync(folder)) {
    mkdirSync(folder);
    execSync(`git archive ${commit} | tar -x -C "${folder}"`);
    execSync("npm ci", { cwd: folder, stdio: "ignore" });
  }
  return [process.execPath, join(folder, "apps/cli/dist/main.js")];
}
