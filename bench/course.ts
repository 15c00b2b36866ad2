// Marks real classes, beside the loop of doctest that a lecturer would otherwise run.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { peakMemory, timeProcess } from "./measure.js";

/** It prints a line for each student who passes. */
const LOOP = `for each in "$0"/class/*; do cd "$each"
  if timeout 2 python3 -B -m doctest "$0"/lab/tests/*.txt </dev/null >/dev/null 2>&1; then echo; fi
done`;

/** `data` holds, for each exercise, NAME/lab and NAME/class with a folder for each student. */
export function course(data: string, scratch: string): void {
  const total = { ours: 0, loop: 0 };
  for (const name of readdirSync(data)) {
    const [exercise, output] = [resolve(data, name), join(scratch, name)];
    const folders = [join(exercise, "lab"), join(exercise, "class")];
    const ours = peakMemory(["lab", "mark", ...folders, "--output", output, "--no-sandbox"]);
    const loop = timeProcess(["sh", "-c", LOOP, exercise]);
    const tens = readFileSync(join(output, "marks.csv"), "utf8").split(",10.00,marked,").length - 1;
    console.log(
      `${name}: ${ratioText(ours.milliseconds, loop.milliseconds)}, ${ours.answer}. ` +
        `${tens} score 10, and ${loop.answer.length} pass doctest`,
    );
    total.ours += ours.milliseconds;
    total.loop += loop.milliseconds;
  }
  console.log(`all: ${ratioText(total.ours, total.loop)}`);
}

function ratioText(ours: number, loop: number): string {
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;
  return `ratio ${(ours / loop).toFixed(2)} (tapete ${seconds(ours)}, doctest ${seconds(loop)})`;
}
