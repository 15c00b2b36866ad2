// Runs a file as the main program, on this process's own streams. Its arguments are a job's file,
// and then the program's own. An error that ends it is sent as a message, after its output.
import { readFileSync } from "node:fs";
import { importFile } from "@tapete/guest";
import { send } from "./child.js";
import { loadingOf } from "./compile.js";
import type { ContainerJob } from "./container-child.js";
import { GUARD, type Guard } from "./guard-statements.js";
import { thrownOf } from "./values.js";

const IS_MAIN = /\brequire\.main\s*===?\s*module\b|\bmodule\s*===?\s*require\.main\b/g;

const job = JSON.parse(readFileSync(process.argv[2]!, "utf8")) as ContainerJob;
process.argv.splice(1, 2, job.path);

function crash(error: unknown): never {
  send(thrownOf(error));
  return process.exit(1);
}

// Or process.exit() would drop what is still on its way down the pipe.
(process.stdout as { _handle?: { setBlocking(on: boolean): void } })._handle?.setBlocking(true);
const guard: Guard = { enters: () => true, threw: (_, error) => crash(error) };
Object.assign(globalThis, { [GUARD]: guard });
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") === 1) crash(error);
});

const code = job.compiled?.[job.path]?.replace(IS_MAIN, "true");
const compiled = { ...job.compiled, ...(code !== undefined && { [job.path]: code }) };
importFile(job.path, loadingOf({ ...job, compiled })).catch(crash);
