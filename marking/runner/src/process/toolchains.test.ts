import { chmodSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { cleanUp, makeScratch, writeFiles } from "./scratch.js";
// The query gives this file a module of its own, which has found no compiler yet.
import { pascalCompiler } from "./toolchains.js?unused";

afterAll(cleanUp);
afterAll(() => vi.unstubAllEnvs());

it("leaves the PATH to find a Pascal compiler whose folder is not named in UTF-8", () => {
  const folder = makeScratch();
  writeFiles(folder, [
    ["fpc", String.raw`#!/bin/sh${"\n"}printf 'C:\\Programaci\363\\ppc386.exe\r\n'`],
  ]);
  chmodSync(join(folder, "fpc"), 0o755);
  vi.stubEnv("PATH", folder);
  expect(pascalCompiler()).toBe("ppc386.exe");
});
