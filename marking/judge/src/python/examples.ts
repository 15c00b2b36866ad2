import { innerPath } from "../lab/folder.js";
import type { Answer, RunOptions, StandIns, Step } from "../suites/examples/interpreter.js";
import type { PythonLab } from "./lab.js";
import { moduleOf, sent, type ScriptMessage } from "./protocol.js";
import type { Session } from "./session.js";

export async function runScripts(
  session: Session,
  scripts: readonly (readonly Step[])[],
  options: RunOptions = {},
): Promise<Answer[]> {
  const steps = scripts.flat();
  const answers: (Answer & { wasShared?: boolean })[] = [];
  const request = {
    kind: "examples",
    scripts: scripts.map((script) => script.map(({ code }) => code)),
    standIns: standInsOf(session.lab, options.standIns),
    isBatch: options.batchSeconds !== undefined,
    keepsModules: options.keepsModules ?? false,
    traces: options.traces ?? false,
    tellsCalls: options.onCall !== undefined,
    isTimed: options.isTimed ?? false,
  };
  const { end, place, mayRepeat, wasShared } = await session.ask(request, {
    isAlone: options.isAlone,
    purpose: options.onCall ? "trace" : options.standIns && "retry",
    seconds: (isLoading) =>
      (!isLoading && options.batchSeconds) || (steps[answers.length]?.seconds ?? 1),
    hear(heard) {
      const message = heard as ScriptMessage;
      if (!Array.isArray(message)) return options.onCall?.(message.caller, message.callee);
      for (const each of message) {
        if (each.kind === "returned") answers.push(each);
        else {
          // A function that is not written yet fails the same in any process.
          const isUnwritten = each.error.like[0]?.split(":")[0] === "NotImplementedError";
          answers.push({
            ...each,
            ...session.raised(each.error),
            ...(isUnwritten && { wasShared: false }),
          });
        }
      }
    },
  });
  if (mayRepeat) return runScripts(session, scripts, options);
  if (end) answers.push({ kind: "ended", end, place });
  const ownSteps = wasShared ? 0 : (scripts[0]?.length ?? 0);
  for (const answer of answers.slice(ownSteps)) answer.wasShared ??= true;
  return answers;
}

/** Only a retry is sent any code of the lab's. */
function standInsOf(
  { folder, definitions, unmentioned }: PythonLab,
  standIns: StandIns | undefined,
): object {
  if (!standIns) return {};
  const entries = folder.solution.flatMap((file) => {
    const path = innerPath(file);
    const own = new Set(definitions.get(path)!.map(({ name }) => name));
    const [replaced, kept] = [standIns.replaced, standIns.kept].map((names) =>
      names.filter((name) => own.has(name)),
    );
    if (replaced!.length === 0) return [];
    const sources = [file, ...folder.standIns.filter((each) => innerPath(each) === path)].map(sent);
    return [[moduleOf(path), { replaced, kept, sources, unmentioned }] as const];
  });
  return Object.fromEntries(entries);
}
