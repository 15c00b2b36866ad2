import { TO_START, type Allowance, type End } from "@tapete/judge/model";
import { endBy, type News, type Order } from "../worker/protocol.js";
import type { PythonWorker } from "./python-worker.js";

/** Python is slower in a browser, and the clock also counts whatever else the computer does. */
const SLOWER = 5;
const TICK_SECONDS = 0.05;

/**
 * Gives a worker an order, and ends it if it is late. `hear` may answer with a new allowance.
 * It counts ticks and never reads the clock, so that a laptop's sleep ends nothing.
 */
export function obeyInTime(
  worker: PythonWorker,
  order: Order,
  hear: (news: News) => Allowance | void = () => undefined,
  first = TO_START,
): Promise<End | undefined> {
  let left = timeFor(first);
  let account: keyof typeof left = "hang";
  const timer = setInterval(() => {
    left[account] -= TICK_SECONDS;
    if (left[account] < 0) worker.end(endBy(account));
  }, TICK_SECONDS * 1000);
  const obeying = worker.obey(order, (news) => {
    if (news.kind === "sleep") account = news.isAsleep ? "stall" : "hang";
    const allowance = hear(news);
    if (allowance) left = timeFor(allowance);
  });
  return obeying.finally(() => clearInterval(timer));
}

function timeFor({ seconds, idleSeconds }: Allowance): { hang: number; stall: number } {
  return { hang: SLOWER * seconds, stall: SLOWER * idleSeconds };
}
