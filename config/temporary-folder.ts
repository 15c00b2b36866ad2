import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

/** As vitest's global setup, it gives the tests a folder that lasts as long as their run. */
export default function setup(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), "tapete-"));
  project.provide("temporary", folder);
  return () => rmSync(folder, { recursive: true });
}
