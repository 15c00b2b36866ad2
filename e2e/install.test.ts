import {
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, it } from "vitest";
import { HAS_PASCAL, HAS_PYTHON } from "../config/toolchains.js";
import { ringSource } from "../config/test/modules.js";
import { emptyProject, manifest, ROOT, sh } from "./workspace.js";

const world = inject("world");
const GIT_URL = `git+file://${world.copy}`;

async function expectToPlay(tapete, project, version) {
  writeFileSync(join(project, "ring.ts"), ringSource({ extra: "export type Slot = number;" }));
  expect(await sh(`${tapete} --version`, project)).toBe(`${version}\n`);
  expect(await sh(`yes | ${tapete} solitaire play --seed 1`, project)).toContain(
    "after examining 194 cards",
  );
  expect(await sh(`${tapete} solitaire run --seed 1 --json --queue ring.ts`, project)).toContain(
    "194",
  );
  expect(await sh(`echo 0,0,1 | ${tapete} geometry draw -`, project)).toContain("<rect");
}

async function expectToWork(tapete, project, version) {
  await expectToPlay(tapete, project, version);
  expect(await sh(`${tapete} adt check ring.ts`, project)).toContain("9 of 9 checks passed");
  const unit = join(ROOT, "labs/solitaire/solution/UPiCov.pas");
  if (HAS_PASCAL)
    expect(
      await sh(`${tapete} solitaire run --seed 1 --json --queue "${unit}"`, project),
    ).toContain("194");

  await sh(`${tapete} lab page memory memory.html`, project);
  const page = readFileSync(join(project, "memory.html"), "utf8");
  expect(page.includes('{"name":"memory"') && /<script id="wasm"[^>]*>\w/.test(page)).toBe(true);

  // The starters, the drivers and the pages' style all ship.
  const labs = ["adt", ...(HAS_PYTHON ? ["geometry"] : []), ...(HAS_PASCAL ? ["solitaire"] : [])];
  for (const lab of labs) {
    const solution = join(ROOT, "labs", lab, "solution");
    const marking = `${tapete} lab starter ${lab} ${lab}/blank && cp -r "${solution}" ${lab}/done && ${tapete} lab mark ${lab} ${lab} --output ${lab}-marks`;
    expect(await sh(marking, project)).toContain("2 marked, with a mean of 5.00");
  }
}

describe("tapete, installed in an empty folder", () => {
  const latest = () => manifest(world.copy, "apps/cli").version;

  it("works from the tarballs, which are small", async () => {
    const project = emptyProject(world);
    await sh(`npm pack --pack-destination "${project}" -w apps/cli -w marking/command`, world.copy);
    const [cli, marker] = readdirSync(project)
      .filter((name) => name.endsWith(".tgz"))
      .map((name) => statSync(join(project, name)).size);
    // A default Verdaccio takes 7.8 MB.
    expect([cli < 1e6, marker < 4e6]).toEqual([true, true]);
    await sh("npm install ./*.tgz", project);
    await expectToWork("npx tapete", project, latest());
  });

  it.each([
    ["locally", "", "npx tapete"],
    ["globally", `-g --prefix global --@tapete:registry=${world.registry}`, "global/bin/tapete"],
  ])("works from the registry, %s: alone, and then with the marker", async (_, flags, tapete) => {
    const project = emptyProject(world);
    await sh(`npm install ${flags} --prefer-online @tapete/cli`, project);
    await expectToPlay(tapete, project, latest());
    const refusal = await sh(`${tapete} lab check adt 2>&1; echo $?`, project);
    const [command] = /npm install \S+(?=\n2\n$)/.exec(refusal);
    await sh(`${command} ${flags} --prefer-online`, project);
    await expectToWork(tapete, project, latest());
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
