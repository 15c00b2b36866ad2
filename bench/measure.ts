import { spawnSync } from "node:child_process";

export interface Measured {
  readonly milliseconds: number;
  readonly answer: string;
}

export const TAPETE = [process.execPath, "apps/cli/dist/main.js"] as const;
const ROUNDS = 7;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export function isInstalled(program: string): boolean {
  return spawnSync(program, ["--version"]).error === undefined;
}

/** Times a whole process. Its answer is what `answerOf` finds in its output. */
export function timeProcess(
  [program = "", ...args]: readonly string[],
  answerOf = (output: string): string => output,
): Measured {
  // With this set, Node parses certificates at every start, which is no part of anyone's work.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { env, maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - start;
  if (status !== 0) throw new Error(`${program} failed: ${String(stderr)}`);
  return { milliseconds, answer: answerOf(String(stdout)) };
}

/**
 * Each contender's median time, after a round of warm-up. They take turns, so that a slow spell of
 * the machine falls on all of them. Throws unless they all give the same answer.
 */
export function race(
  contenders: Record<string, () => Measured>,
  rounds = ROUNDS,
): Map<string, number> {
  const times = new Map(Object.keys(contenders).map((name) => [name, [] as number[]]));
  let agreed: string | undefined;
  for (let round = 0; round <= rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const { milliseconds, answer } = run();
      agreed ??= answer;
      if (answer !== agreed)
        throw new Error(`${name} gave another answer than the first contender`);
      if (round > 0) times.get(name)!.push(milliseconds);
    }
  }
  return new Map([...times].map(([name, all]) => [name, median(all)]));
}

/** Prints the first contender's time, as a ratio of the fastest other one's if it has a peer. */
export function report(work: string, times: Map<string, number>, names = [...times.keys()]): void {
  const [ours = 0, ...theirs] = names.map((name) => times.get(name)!);
  const all = names.map((name) => `${name} ${times.get(name)!.toFixed(1)} ms`);
  if (theirs.length === 0) return console.log(`${work}: ${ours.toFixed(1)} ms`);
  console.log(`${work}: ratio ${(ours / Math.min(...theirs)).toFixed(2)} (${all.join(", ")})`);
}

/** Runs the command. The answer is the most resident memory that its own process had. */
export function peakMemory(args: readonly string[]): Measured {
  const hook =
    'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
  const megabytes = (output: string): string =>
    `${((Number(/\d+\n$/.exec(output)![0]) * 1024) / 1e6).toFixed(0)} MB`;
  return timeProcess([TAPETE[0], "--import", hook, TAPETE[1], ...args], megabytes);
}
