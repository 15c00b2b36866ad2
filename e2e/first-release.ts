import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { publish, ROOT, sh } from "./workspace.js";

/** Publishes every package, from a scratch copy of the checkout to a registry on loopback. */
export default async function setup(project) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "tapete-e2e-")));
  const port = await freePort();
  const server = startRegistry(scratch, port);
  const tearDown = () => {
    server.kill();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    const world = { scratch, registry: `http://127.0.0.1:${port}/`, copy: join(scratch, "copy") };
    await copyCheckout(world.copy);
    await untilUp(world.registry);
    await publish(world);
    project.provide("world", world);
  } catch (error) {
    tearDown();
    throw error;
  }
  return tearDown;
}

async function copyCheckout(copy) {
  const listed = await sh("git ls-files -z --cached --others --exclude-standard", ROOT);
  for (const file of listed.split("\0")) {
    const isPendingChangeset = /^\.changeset\/.*\.md$/.test(file);
    if (file && !isPendingChangeset && existsSync(join(ROOT, file)))
      cpSync(join(ROOT, file), join(copy, file));
  }
  await sh(
    `git init -q -b main && git config user.name tapete && git config user.email tapete@example.invalid &&
     git config commit.gpgsign false && git config tag.gpgsign false &&
     git add -A && git commit -qm copy && npm ci --prefer-offline`,
    copy,
  );
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It has no uplink, so nothing that it is sent can travel further. */
function startRegistry(scratch, port) {
  const config = join(scratch, "verdaccio.yaml");
  const packages = { "@tapete/*": { access: "$all", publish: "$all" } };
  writeFileSync(
    config,
    JSON.stringify({ storage: "storage", uplinks: {}, packages, web: { enable: false } }),
  );
  const verdaccio = join(ROOT, "node_modules/.bin/verdaccio");
  return spawn(verdaccio, ["--config", config, "--listen", `127.0.0.1:${port}`], {
    stdio: "ignore",
  });
}

async function untilUp(registry) {
  for (let tries = 0; tries < 300; tries++) {
    if (await fetch(`${registry}-/ping`).catch(() => false)) return;
    await sleep(100);
  }
  throw new Error("Verdaccio did not start");
}
