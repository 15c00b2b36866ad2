// Times one queue on one workload. It is a process of its own so that no contender trains the
// compiler for another.
import { iniciaBaraja } from "@tapete/solitaire";
import { median, type Measured } from "./measure.js";
import { ON_ARRAYS, ON_NODES } from "./queues.js";
import { WORKLOADS } from "./workloads.js";

const ITEMS = 1_000_000;
const WARM_UPS = 5;
const RUNS = 15;

const [contender = "", workload = "", size] = process.argv.slice(2);
const baraja = iniciaBaraja();
const cards = Array.from({ length: Number(size) }, (_, index) => baraja[index % baraja.length]!);
const queue = await { ...ON_ARRAYS, ...ON_NODES }[contender]!(cards.length);

let checksum = 0;
const times = Array.from({ length: WARM_UPS + RUNS }, () => {
  const start = performance.now();
  checksum = WORKLOADS[workload]!(queue, cards, ITEMS);
  return performance.now() - start;
});
const measured: Measured = {
  milliseconds: median(times.slice(WARM_UPS)),
  answer: String(checksum),
};
console.log(JSON.stringify(measured));
