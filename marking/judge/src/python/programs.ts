import { fileOfPart } from "../lab/folder.js";
import { isInconclusive } from "../model/limits.js";
import { Source } from "../model/source.js";
import type { Finished, Ran, Run } from "../suites/programs/work.js";
import type { Files } from "./host.js";
import { moduleOf, received, type ProgramMessage, type RunReport } from "./protocol.js";
import { changesIn, filesOf, terminalOf, textOf, type Changes } from "./remains.js";
import type { Session } from "./session.js";

export async function runProgram(
  session: Session,
  part: string,
  runs: readonly Run[],
): Promise<Ran[]> {
  const file = fileOfPart(part, session.lab.folder)!;
  const picked = session.layout.picked.get(file)!;
  if (!(picked instanceof Source)) return [{ kind: "unjudged", outcome: picked }];
  // A file that is still the starter does the same in any process.
  const mayDiffer = !session.lab.wanted.find(({ name }) => name === file)!.isBlank(picked);
  const answers: Ran[] = [];
  while (answers.length < runs.length && (answers.at(-1)?.kind ?? "ran") === "ran") {
    const left = runs.slice(answers.length);
    const lone = left.findIndex(({ isAlone }) => isAlone);
    const some = lone === -1 ? left : left.slice(0, Math.max(lone, 1));
    const own = await runInOneProcess(session, file, some, lone === 0);
    answers.push(...own.map((ran) => ({ ...ran, wasShared: lone !== 0 && mayDiffer })));
    if (own.length < some.length) break;
  }
  return answers;
}

async function runInOneProcess(
  session: Session,
  file: string,
  runs: readonly Run[],
  isAlone: boolean,
): Promise<Ran[]> {
  const answers: Ran[] = [];
  let changes: Changes = new Map();
  let last = undefined as RunReport | undefined;
  const { end, place, remains } = await session.ask(
    { kind: "whole_program", module: moduleOf(file), runs, isAlone },
    {
      isAlone,
      seconds: () => (runs[answers.length] ?? runs.at(-1)!).seconds,
      hear(heard) {
        const message = heard as ProgramMessage;
        if (message.kind === "file")
          return void changes.set(message.path, message.bytes && textOf(received(message.bytes)));
        answers.push(ranOf((last = message), changes, file, session));
        changes = new Map();
      },
    },
  );
  // A program may end its process with no report, and with any status, as os._exit does.
  if (remains && end?.cause === "exit" && !isInconclusive(end) && (last || end.signal === null))
    return [ranFrom(remains, last ?? { kind: "ran" }, file, session)];
  const ended = end && { kind: "ended" as const, end, place };
  if (ended && isAlone) return [ended];
  return [...answers, ...(ended ? [ended] : [])].slice(0, runs.length);
}

function ranFrom(remains: Files, report: RunReport, file: string, session: Session): Ran {
  const output = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    remains.find(([path]) => path === "output")?.[1],
  );
  return ranOf({ ...report, output }, changesIn(remains, session.layout.files), file, session);
}

function ranOf(report: RunReport, changes: Changes, file: string, session: Session): Ran {
  const { error, unreadLines, seconds = 0 } = report;
  const { pieces, overreadLine } = terminalOf(report.output ?? "");
  const ran: Finished = {
    ...{ kind: "ran", pieces, seconds, ...filesOf(changes) },
    ...(typeof unreadLines === "number" && { unreadLines }),
  };
  const where = error ? error.place : overreadLine && { path: file, line: overreadLine };
  const place = where ? session.place(where) : undefined;
  if (report.floods) return { ...ran, crash: { cause: { kind: "floods" }, place } };
  if (error ? report.readsPastInput : overreadLine)
    return { ...ran, crash: { cause: { kind: "readsPastInput" }, place } };
  if (!error) return ran;
  const { outcome, unusable } = session.raised(error);
  if (unusable || outcome.status === "review") return { kind: "unjudged", outcome };
  return { ...ran, crash: { cause: outcome.fault.cause, place: outcome.fault.place } };
}
