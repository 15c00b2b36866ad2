// Runs a student's Pascal program on the cases of a lab.
import { Source } from "@tapete/judge/model";
import type { Ran, Run } from "@tapete/judge/programs";
import { runWhole } from "../whole-program.js";
import type { Builder } from "./builder.js";
import type { Build } from "./fpc.js";
import { fileOf } from "./lab.js";

/** `Halt(1)` is no crash, so the exit status does not tell. */
const CRASH = /^(Runtime error \d+ at \$|An unhandled exception occurred at \$)/m;

export class WholePrograms {
  readonly #builds = new Map<string, Promise<Build>>();

  constructor(private readonly builder: Builder) {}

  async run(part: string, runs: readonly Run[]): Promise<Ran[]> {
    const { builder } = this;
    const source = builder.handedIn(part)!;
    if (!(source instanceof Source)) return [{ kind: "unjudged", outcome: source }];
    if (!this.#builds.has(part))
      this.#builds.set(part, builder.build(fileOf(part), ["-dTAPETE_NO_SCREEN"], new Map()));
    const build = await this.#builds.get(part)!;
    if (!build.program) return [{ kind: "unjudged", outcome: builder.notCompiled(source, build) }];

    const { files, ...command } = builder.afresh(build);
    return runWhole(
      {
        command: (args) => ({ ...command, args }),
        files,
        startSeconds: 0,
        explain(output, ending) {
          const hasCrashed =
            ending.signal !== null || (ending.status !== 0 && CRASH.test(ending.output));
          return { output, crash: hasCrashed ? builder.crash(ending) : undefined };
        },
      },
      runs,
    );
  }
}
