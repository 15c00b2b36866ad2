import { chmodSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { cleanUp, makeScratch, writeFiles } from "./scratch.js";
import { pascalCompiler } from "./toolchains.js";

afterAll(cleanUp);

it("leaves the PATH to find a Pascal compiler whose folder is not named in UTF-8", () => {
  const folder = makeScratch();
  writeFiles(folder, [
    ["fpc", String.raw`#!/bin/sh${"\n"}printf 'C:\\Programaci\363\\ppc386.exe\r\n'`],
  ]);
  chmodSync(join(folder, "fpc"), 0o755);
  vi.stubEnv("PATH", folder);
  expect(pascalCompiler()).toBe("ppc386.exe");
});
