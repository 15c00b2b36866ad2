// The CLI and the marker bundle libraries, so each has to be released with any that it holds.
// Changesets would not do that by itself, because it sees them only as devDependencies.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import getReleasePlan from "@changesets/get-release-plan";

const { releases } = await getReleasePlan(process.cwd());

for (const folder of ["apps/cli", "marking/command"]) {
  /** @type {{ name: string, devDependencies: Record<string, string> }} */
  const command = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const bundled = releases
    .filter(({ name, type }) => type !== "none" && name in command.devDependencies)
    .map(({ name, newVersion }) => `${name} ${newVersion}`);
  if (bundled.length === 0) continue;

  const changeset = `---\n"${command.name}": patch\n---\n\nIncludes ${bundled.join(", ")}.\n`;
  writeFileSync(`.changeset/bundled-in-${basename(folder)}.md`, changeset);
}
