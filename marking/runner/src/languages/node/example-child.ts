// Runs examples as Node's prompt would, and judges nothing.
import assert from "node:assert";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { inspect } from "node:util";
import { runInThisContext } from "node:vm";
import { importFile } from "@tapete/guest";
import { PROMPT, type Prompt } from "./as-prompt.js";
import { send, startChild } from "./child.js";
import { loadingOf } from "./compile.js";
import { installGuard, type Job } from "./job.js";
import { missingExport } from "./missing-export.js";
import { errorText, Lacking, thrownOf, type Thrown } from "./values.js";

export interface ExampleJob extends Job {
  /** The student's file for each specifier that names one of the lab's. */
  readonly paths: Partial<Record<string, string>>;
  readonly steps: readonly string[];
}

export type ExampleMessage = { readonly printed: string; readonly seconds?: number } & (
  { readonly value?: string | undefined } | (Thrown & { readonly text: string })
);

const MOST_KEPT = 64 * 1024;
let printed = "";
const { job } = startChild<ExampleJob>({
  print: (text) => void (printed.length < MOST_KEPT && (printed += text)),
});
const modules = new Map<string, Record<string, unknown>>();

const prompt: Prompt = {
  async load(specifier, names) {
    const exported = await moduleAt(specifier);
    // What a module prints as it loads is its test code's.
    printed = "";
    for (const [local, name] of Object.entries(names)) {
      // A name may be only a type's, so it is missed only once it is used.
      const get = (): unknown => {
        if (name === "*" || (name === "default" && !(name in exported))) return exported;
        if (name in exported) return exported[name];
        throw new Lacking(missingExport(name, exported));
      };
      Object.defineProperty(globalThis, local, { get, configurable: true });
    }
  },
  share: (name, get, set) =>
    void Object.defineProperty(globalThis, name, { get, set, configurable: true }),
};

async function moduleAt(specifier: string): Promise<Record<string, unknown>> {
  if (!specifier.startsWith("."))
    return createRequire(resolve("example"))(specifier) as Record<string, unknown>;
  const path = job.paths[specifier] ?? resolve(specifier);
  if (!modules.has(path)) modules.set(path, await importFile(path, loadingOf(job)));
  return modules.get(path)!;
}

async function answerTo(code: string): Promise<ExampleMessage> {
  printed = "";
  try {
    const step = runInThisContext(`(async (${PROMPT}) => { ${code}\n})`) as (
      prompt: Prompt,
    ) => Promise<[unknown] | undefined>;
    const start = performance.now();
    const result = await step(prompt);
    const value = result && inspect(result[0]).slice(0, MOST_KEPT);
    // An import is slow only because the loader is, and has an allowance of its own.
    const seconds = code.includes(`${PROMPT}.load`) ? 0 : (performance.now() - start) / 1000;
    return { printed, value, seconds };
  } catch (error) {
    return { printed, ...thrownOf(error), text: errorText(error) };
  }
}

async function runSteps(): Promise<void> {
  for (const code of job.steps) send(await answerTo(code));
}

installGuard(job);
Object.defineProperty(globalThis, "assert", { value: assert, configurable: true, writable: true });
// The timers and promises of a student's test code may fail at any time, and are no example's.
process.on("uncaughtException", () => undefined);
void runSteps();
