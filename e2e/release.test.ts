import { readFileSync, statSync, writeFileSync } from "node:fs";
import { describe, expect, inject, it } from "vitest";
import { emptyProject, LIBRARIES, manifest, publish, sh } from "./workspace.js";

const world = inject("world");
const FOLDERS = {
  cli: "apps/cli",
  marker: "marking/command",
  ...Object.fromEntries(LIBRARIES.map((name) => [name, `packages/${name}`])),
};

async function published() {
  const latest = async (name) =>
    (await (await fetch(`${world.registry}@tapete/${name}`)).json())["dist-tags"].latest;
  return Object.fromEntries(
    await Promise.all(Object.keys(FOLDERS).map(async (name) => [name, await latest(name)])),
  );
}

function timesOfBuilds() {
  const timeOf = (name) =>
    statSync(`${world.copy}/${FOLDERS[name]}/dist/${name === "cli" ? "main" : "index"}.js`).mtimeMs;
  return Object.fromEntries(Object.keys(FOLDERS).map((name) => [name, timeOf(name)]));
}

/** Releases one changeset, and returns the packages that the registry has anew. No other is built. */
async function release(name, bump) {
  const before = await published();
  writeFileSync(
    `${world.copy}/.changeset/change.md`,
    `---\n"@tapete/${name}": ${bump}\n---\n\nA change.\n`,
  );
  const builtBefore = timesOfBuilds();
  await sh("npm run release:version", world.copy);
  expect(timesOfBuilds()).toEqual(builtBefore);
  await publish(world);
  const after = await published();

  const lock = JSON.parse(readFileSync(`${world.copy}/package-lock.json`, "utf8"));
  for (const [name, folder] of Object.entries(FOLDERS)) {
    expect([manifest(world.copy, folder).version, lock.packages[folder].version]).toEqual([
      after[name],
      after[name],
    ]);
  }
  const changed = (old, now) =>
    Object.keys(now)
      .filter((name) => now[name] !== old[name])
      .sort();
  expect(changed(builtBefore, timesOfBuilds())).toEqual(changed(before, after));
  return changed(before, after);
}

describe("the release steps", () => {
  it("release geometry and cli, and nothing else, for a geometry patch", async () => {
    expect(await release("geometry", "patch")).toEqual(["cli", "geometry"]);

    const project = emptyProject(world);
    await sh("npm install --prefer-online @tapete/cli @tapete/geometry", project);
    expect(await sh("npx tapete --version", project)).toBe(`${(await published()).cli}\n`);
    expect(await sh("cat node_modules/@tapete/geometry/CHANGELOG.md", project)).toContain(
      "A change.",
    );
  });

  it("release card-adt, solitaire and both commands for a card-adt minor", async () => {
    const major = async () => parseInt((await published()).solitaire);
    const before = await major();
    expect(await release("card-adt", "minor")).toEqual(["card-adt", "cli", "marker", "solitaire"]);
    expect(await major()).toBe(before);
  });

  it("release the marker alone for a minor of its own", async () => {
    expect(await release("marker", "minor")).toEqual(["marker"]);
  });
});
