import { TIME } from "../../model/limits.js";
import { CallGraph } from "./call-graph.js";
import { isChecked, type Case, type Script } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Interpreter } from "./interpreter.js";
import { shapeOf } from "./shape.js";
import { Transcript } from "./transcript.js";

/** What each example calls of the solution. */
export class Traces {
  /** The solution's calls of itself. */
  readonly within = new CallGraph();
  readonly #calls = new Map<Script, Map<Example, readonly string[]>>();
  /** For the varied examples that were not traced. */
  readonly #callsByShape = new Map<string, readonly string[]>();

  /** Learns what each example of some scripts calls directly. That slows the solution down. */
  async learn(
    solution: Interpreter,
    scripts: Iterable<Script>,
    usualLimit: (example: Example) => number,
  ): Promise<void> {
    const limitOf = (example: Example): number => TIME.test.overSolution * usualLimit(example);
    const traced = [...new Set(scripts)];
    const transcripts = traced.map(
      ({ examples }) =>
        new Transcript(solution, examples, limitOf, { traces: true, onCall: this.within.add }),
    );
    if (traced[0]) await Transcript.runAhead(transcripts, limitOf(traced[0].examples[0]!));
    for (const [at, script] of traced.entries()) {
      const calls = new Map<Example, readonly string[]>();
      for (const example of script.examples) {
        calls.set(example, (await transcripts[at]!.answerTo(example)).calls ?? []);
        if (script.isVaried) this.#callsByShape.set(shapeOf(example), calls.get(example)!);
      }
      this.#calls.set(script, calls);
    }
  }

  /** All that the traced scripts call directly. */
  get called(): string[] {
    return [...new Set([...this.#calls.values()].flatMap((calls) => [...calls.values()].flat()))];
  }

  callsOf(example: Example, script: Script): readonly string[] {
    return this.#calls.get(script)?.get(example) ?? this.#callsByShape.get(shapeOf(example)) ?? [];
  }

  /** What a case of a traced script calls: in its checked examples or, if they call nothing, in all. */
  calledBy({ script, own }: Case): string[] {
    const callsIn = (examples: readonly Example[]): string[] | undefined => {
      const calls = new Set<string>();
      for (const each of examples) for (const name of this.callsOf(each, script)) calls.add(name);
      return calls.size > 0 ? [...calls] : undefined;
    };
    return (
      callsIn(own.filter(isChecked)) ??
      callsIn(own) ??
      callsIn(script.examples.slice(0, script.examples.indexOf(own.at(-1)!))) ??
      []
    );
  }
}
