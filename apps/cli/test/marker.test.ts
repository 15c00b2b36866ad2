// The CLI as npm installs it. The real marker is tried beside it in e2e/.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ENV, folder, ROOT, saved } from "../../../config/test/tapete.js";

function installedIn(project) {
  const dist = `${folder}/${project}/node_modules/@tapete/cli/dist`;
  cpSync(`${ROOT}apps/cli/dist`, dist, { recursive: true });
  const options = { cwd: folder, env: { ...ENV, NODE_PATH: undefined }, encoding: "utf8" };
  return (args) => spawnSync(process.execPath, [`${dist}/main.js`, ...args.split(" ")], options);
}

describe("without the marker", () => {
  const tapete = installedIn("alone");

  it.each(["lab check adt", "adt starter", "help lab", "solitaire run --queue UPiCov.pas"])(
    "%s gives the command that installs it",
    (args) => {
      const stderr = expect.stringMatching(/^error: .*npm install @tapete\/marker\n$/);
      expect(tapete(args)).toMatchObject({ status: 2, stdout: "", stderr });
    },
  );
});

it("hands a lab's arguments to the marker beside it", () => {
  const tapete = installedIn("both");
  mkdirSync(`${folder}/both/node_modules/@tapete/marker`);
  saved(
    "both/node_modules/@tapete/marker/index.js",
    "exports.main = () => console.log(process.argv.slice(2).join());",
  );
  expect(tapete("lab check --help").stdout).toBe("lab,check,--help\n");
});
