import { fileOfPart } from "../lab/folder.js";
import { Source } from "../model/source.js";
import type { Ran, Run } from "../suites/programs/work.js";
import { moduleOf, type ProgramMessage } from "./protocol.js";
import type { Session } from "./session.js";

export async function runProgram(
  session: Session,
  part: string,
  runs: readonly Run[],
): Promise<Ran[]> {
  const file = fileOfPart(part, session.lab.folder)!;
  const picked = session.layout.picked.get(file)!;
  if (!(picked instanceof Source)) return [{ kind: "unjudged", outcome: picked }];
  const packages = session.lab.packages.filter((name) => !name.includes("."));
  const answers: Ran[] = [];
  const { end } = await session.ask(
    { kind: "programs", module: moduleOf(file), runs, packages },
    {
      seconds: () => runs[answers.length]?.seconds ?? 1,
      hear: (message) => answers.push(ranOf(message as ProgramMessage, session)),
    },
  );
  return end && answers.length < runs.length ? [...answers, { kind: "ended", end }] : answers;
}

function ranOf({ error, floods, readsPastInput, ...ran }: ProgramMessage, session: Session): Ran {
  const place = error?.place && session.place(error.place);
  if (floods) return { ...ran, crash: { cause: { kind: "floods" }, place } };
  if (readsPastInput) return { ...ran, crash: { cause: { kind: "readsPastInput" }, place } };
  if (!error) return ran;
  const { outcome, unusable } = session.raised(error);
  if (unusable || outcome.status === "review") return { kind: "unjudged", outcome };
  return { ...ran, crash: { cause: outcome.fault.cause, place: outcome.fault.place } };
}
