// A thread of the checking process, which stays awake while a module loops for ever.
// It measures the whole process, because V8's own limit leaves out buffers and typed arrays.
import { workerData } from "node:worker_threads";
import { MEMORY_LIMIT_MIB, send } from "./messages.js";
import { killGroup } from "./process-group.js";

const EVERY_MILLISECONDS = 20;

setInterval(() => {
  const isOrphan = process.ppid !== workerData;
  const isTooLarge = process.memoryUsage.rss() > MEMORY_LIMIT_MIB * 2 ** 20;
  if (isTooLarge && !isOrphan) send({ type: "out-of-memory" });
  if (isTooLarge || isOrphan) killGroup(process.pid);
}, EVERY_MILLISECONDS);
