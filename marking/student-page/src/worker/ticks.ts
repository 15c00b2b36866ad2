import type { PyodideAPI } from "pyodide";

/** The signal that in_browser.py answers with its stack. */
const SIGUSR1 = 10;
const TICK_MILLISECONDS = 100;
const READS_PER_LOOK = 32;

/**
 * No timer fires in a busy worker, but Python keeps reading Pyodide's buffer of signals, and a
 * getter there can look at the clock. Returns a function that puts off the next tick.
 */
export function tickWhileBusy(pyodide: PyodideAPI, onTick: () => void): () => void {
  let [reads, due] = [0, Infinity];
  const putOff = (): void => void (due = performance.now() + TICK_MILLISECONDS);
  const signals = {
    get 0(): number {
      reads = (reads + 1) % READS_PER_LOOK;
      if (reads > 0 || performance.now() < due) return 0;
      putOff();
      onTick();
      return SIGUSR1;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  return putOff;
}
