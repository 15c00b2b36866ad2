// The CLI bundles the libraries, so it has to be released with any of them. Changesets would not
// do that by itself, because it sees them only as devDependencies.
import { readFileSync, writeFileSync } from "node:fs";
import getReleasePlan from "@changesets/get-release-plan";

/** @type {{ name: string, devDependencies: Record<string, string> }} */
const cli = JSON.parse(readFileSync("apps/cli/package.json", "utf8"));

const { releases } = await getReleasePlan(process.cwd());
const bundled = releases
  .filter(({ name, type }) => type !== "none" && name in cli.devDependencies)
  .map(({ name, newVersion }) => `${name} ${newVersion}`);

if (bundled.length > 0) {
  const changeset = `---\n"${cli.name}": patch\n---\n\nIncludes ${bundled.join(", ")}.\n`;
  writeFileSync(".changeset/bundled-libraries.md", changeset);
}
