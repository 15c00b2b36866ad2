// A thread that reports its process's time and memory, even while the main one never returns.
import type { Reading } from "../../process/reading.js";
import { send } from "./child.js";

const REPORT_MILLISECONDS = 50;

setInterval(() => {
  const { user, system } = process.cpuUsage();
  const usage: Reading = { seconds: (user + system) / 1e6, bytes: process.memoryUsage.rss() };
  send({ usage });
}, REPORT_MILLISECONDS);
