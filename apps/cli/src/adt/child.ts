// The process that checks one module. The command ends it once it has heard every result.
import { Worker } from "node:worker_threads";
import { CHECK_IDS, checkQueue, checkStack, type CheckResult } from "@tapete/card-adt/testing";
import { messageOf } from "../errors.js";
import { loadModule, type Module } from "./load.js";
import { send } from "./messages.js";

const [name = "", cacheFolder, parentId] = process.argv.slice(2);
new Worker(new URL("watchdog.js", import.meta.url), { workerData: Number(parentId) });

// Nobody reads this output, and formatting it on every call could use up a correct module's time.
const mute = (): boolean => true;
Object.assign(console, Object.fromEntries(Object.keys(console).map((method) => [method, mute])));
process.stdout.write = process.stderr.write = mute;

send({ type: "started" });
loadModule(name, cacheFolder).then(runChecks, (error: unknown) => {
  send({ type: "not-loaded", reason: messageOf((error as Error).cause ?? error) });
  process.exit();
});

/** Nothing here is asynchronous, so a module's timers never get to run. */
function runChecks({ createQueue, createStack }: Module): void {
  const ids = CHECK_IDS.filter((id) => (id.startsWith("queue.") ? createQueue : createStack));
  send({ type: "loaded", ids });
  const report = (result: CheckResult): void => send({ type: "checked", result });
  if (createQueue) checkQueue(createQueue, report);
  if (createStack) checkStack(createStack, report);
}
