// In a compiled language, a fault may show only under a strict build. Then it loses no item.
import type { WrongAnswer } from "./referee.js";
import type { Run, Runs } from "./runs.js";
import type { ContainerScript } from "./scripts.js";

/** Runs some scripts again: with no check of ranges, or also with all that is unset as False. */
export type Rerun = (build: "unchecked" | "zeroed", scripts: ContainerScript[]) => Promise<Runs>;

/** `stopped` are the strict runs that met a range error. */
export async function forgiving(
  strict: Runs,
  stopped: readonly Run[],
  all: ContainerScript[],
  rerun: Rerun,
): Promise<Run[]> {
  const runs = await forgivingUnset(await forgivingRanges(strict, stopped, all, rerun), all, rerun);
  showRangeErrors(runs, stopped);
  return [...runs.values()];
}

/** A script that met a range error is judged unchecked. If it then works, that is only a slip. */
async function forgivingRanges(
  strict: Runs,
  stopped: readonly Run[],
  all: ContainerScript[],
  rerun: Rerun,
): Promise<Runs> {
  const unchecked = await rerun("unchecked", withTheirUnrun(stopped, all, strict));
  const runs = new Map([...strict, ...unchecked]);
  for (const { script, fault } of stopped) {
    const run = unchecked.get(script);
    if (!run || !fault) continue;
    const slip: WrongAnswer = {
      ...fault,
      expected: { kind: "toStayInRange" },
      slip: "range",
      needsWhole: true,
    };
    runs.set(script, { ...run, slips: [...run.slips, slip] });
  }
  return runs;
}

/** A script that failed is tried with all that was never set reading as False. If it then works, that is only a slip. */
async function forgivingUnset(before: Runs, all: ContainerScript[], rerun: Rerun): Promise<Runs> {
  const faulty = [...before.values()].filter(
    ({ fault, ending }) => fault && (ending === undefined || ending.cause === "exit"),
  );
  const runs = new Map(before);
  for (const [script, zeroed] of await rerun("zeroed", withTheirUnrun(faulty, all, before))) {
    const earlier = before.get(script);
    if (earlier?.fault && !zeroed.fault) {
      const shown = earlier.slips.find(({ behaviour }) => behaviour.cause.kind === "neverSet") ?? {
        ...earlier.fault,
        expected: { kind: "despiteUnset", expected: earlier.fault.expected } as const,
      };
      const slip: WrongAnswer = { ...shown, slip: "results", needsWhole: true };
      runs.set(script, {
        ...earlier,
        fault: undefined,
        doubt: zeroed.doubt,
        slips: [slip, ...zeroed.slips],
      });
    } else if (!earlier || (zeroed.fault?.at ?? 0) > (earlier.fault?.at ?? 0))
      runs.set(script, zeroed);
  }
  return runs;
}

/** A range error on the way to a fault says more, with its line, unless ordinary use has one too. */
function showRangeErrors(runs: Runs, stopped: readonly Run[]): void {
  for (const run of stopped) {
    const { container } = run.script;
    const isUsual = stopped.some(
      ({ script }) =>
        script.container === container &&
        !script.leansOn &&
        ["order", "empty"].includes(script.check),
    );
    if (isUsual) continue;
    // The strict run went no further in this check, so its one error stands for all of its faults.
    const faulty = [...runs.values()].filter(
      ({ script, fault }) => fault && script.group === run.script.group,
    );
    for (const { script } of faulty)
      runs.set(script, {
        ...run,
        script: { ...run.script, leansOn: script.leansOn },
      });
  }
}

/** The scripts of some runs, and those of the same checks that a crash kept from running. */
function withTheirUnrun(
  some: readonly Run[],
  all: ContainerScript[],
  done: Runs,
): ContainerScript[] {
  const scripts = new Set(some.map(({ script }) => script));
  const groups = new Set(some.map(({ script }) => script.group));
  // A script that was made for a long array is not among them all.
  return [...new Set([...all, ...scripts])].filter(
    (script) => scripts.has(script) || (groups.has(script.group) && !done.has(script)),
  );
}
