// Runs a student's JavaScript or TypeScript program on the cases of a lab.
import { join } from "node:path";
import { Source, TIME } from "@tapete/judge/model";
import type { Ran, Run } from "@tapete/judge/programs";
import type { Picked } from "@tapete/judge/lab";
import { MESSAGE_PREFIX } from "../../process/protocol.js";
import { messageIn } from "../../process/run.js";
import { writeFiles } from "../../process/scratch.js";
import { runWhole, type Explained } from "../whole-program.js";
import { isOfTheText, isThrown } from "./values.js";
import type { NodeWork } from "./work.js";

export async function runProgram(
  work: NodeWork,
  source: Picked,
  runs: readonly Run[],
): Promise<Ran[]> {
  if (!(source instanceof Source)) return [{ kind: "unjudged", outcome: source }];
  work.restore();
  const job = JSON.stringify(work.job(source, true));
  function explain(output: string): Explained {
    const thrown = messageIn(output);
    if (!isThrown(thrown)) return { output };
    const outcome = work.notLoaded(source as Source, thrown);
    if (outcome.status === "review" || isOfTheText(thrown)) return { kind: "unjudged", outcome };
    return {
      output: output.slice(0, output.lastIndexOf(MESSAGE_PREFIX)),
      crash: work.explain(thrown),
    };
  }
  return runWhole(
    {
      command(args, aside) {
        writeFiles(aside, [["job.json", job]]);
        return {
          ...work.command("program-child.js", [join(aside, "job.json"), ...args]),
          scratch: work.scratch,
        };
      },
      files: work.files,
      startSeconds: TIME.node.toStart,
      explain,
    },
    runs,
  );
}
