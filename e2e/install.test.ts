import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../config/toolchains.js";
import { ringSource } from "../config/test/modules.js";
import { emptyProject, manifest, ROOT, sh } from "./workspace.js";

const world = inject("world");
const GIT_URL = `git+file://${world.copy}`;

async function expectToWork(tapete, project, version) {
  writeFileSync(join(project, "ring.ts"), ringSource({ extra: "export type Slot = number;" }));
  expect(await sh(`${tapete} --version`, project)).toBe(`${version}\n`);
  expect(await sh(`yes | ${tapete} solitaire play --seed 1`, project)).toContain(
    "after examining 194 cards",
  );
  expect(await sh(`${tapete} adt check ring.ts`, project)).toContain("9 of 9 checks passed");
  expect(await sh(`echo 0,0,1 | ${tapete} geometry draw -`, project)).toContain("<rect");

  await sh(`${tapete} lab page memory memory.html`, project);
  const page = readFileSync(join(project, "memory.html"), "utf8");
  expect(page.includes('{"name":"memory"') && page.includes('<script id="wasm"')).toBe(true);

  // The starters, the drivers and the pages' style all ship.
  const labs = ["adt", ...(HAS_PYTHON ? ["geometry"] : []), ...(HAS_PASCAL ? ["solitaire"] : [])];
  for (const lab of labs) {
    const solution = join(ROOT, "labs", lab, "solution");
    const marking = `${tapete} lab starter ${lab} ${lab}/blank && cp -r "${solution}" ${lab}/done && ${tapete} lab mark ${lab} ${lab} --output ${lab}-marks`;
    expect(await sh(marking, project)).toContain("2 marked, with a mean of 5.00");
  }
}

describe("tapete, installed in an empty folder", () => {
  it("works from the tarball of apps/cli", async () => {
    const project = emptyProject(world);
    await sh(`npm pack --pack-destination "${project}"`, join(world.copy, "apps/cli"));
    await sh("npm install ./*.tgz", project);
    await expectToWork("npx tapete", project, manifest(world.copy, "apps/cli").version);
  });

  it("works from the registry", async () => {
    const project = emptyProject(world);
    await sh("npm install --prefer-online @tapete/cli", project);
    await expectToWork("npx tapete", project, manifest(world.copy, "apps/cli").version);
  });

  describe("from a git URL", () => {
    const { version } = manifest(ROOT, "apps/cli");

    it("works after npm install", async () => {
      const project = emptyProject(world);
      await sh(`npm install --allow-git=all "${GIT_URL}"`, project);
      await expectToWork("npx tapete", project, version);
    });

    it("works after npm install -g", async () => {
      const project = emptyProject(world);
      await sh(`npm install -g --allow-git=all --prefix "${project}/global" "${GIT_URL}"`, project);
      await expectToWork("global/bin/tapete", project, version);
    });

    it("works through npx", async () => {
      const project = emptyProject(world);
      // npx installs into npm's cache. This one shares the downloads, and goes with the scratch folder.
      const cache = join(project, "cache");
      mkdirSync(cache);
      symlinkSync(
        join((await sh("npm config get cache", project)).trim(), "_cacache"),
        join(cache, "_cacache"),
      );
      await expectToWork(
        `npx --yes --allow-git=all --cache "${cache}" "${GIT_URL}"`,
        project,
        version,
      );
    });
  });
});
