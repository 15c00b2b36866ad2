// Judges the files that a run leaves.
import type { Fault } from "../../model/outcome/outcome.js";
import { contrastOf, differenceOf, onlyIfEqual } from "./lines.js";
import type { Finished } from "./work.js";

type Left = Pick<Finished, "files" | "deleted">;
type FileFault = Omit<Fault, "steps">;

/**
 * Each file that the solution writes or deletes, and each of the `given`, must end as it does after the
 * solution's run. An older handout says only what the solution writes.
 */
export function fileFaultOf(
  model: Left,
  ran: Left,
  given: ReadonlyMap<string, string>,
  isExact: boolean,
): FileFault | undefined {
  const others = model.deleted ? [...model.deleted, ...given.keys()] : [];
  const theirs = inCaseOf(Object.keys(model.files), ran);
  for (const file of new Set([...Object.keys(model.files), ...others])) {
    const textIn = ({ files, deleted }: Left): string | undefined =>
      Object.hasOwn(files, file)
        ? files[file]
        : deleted?.includes(file)
          ? undefined
          : given.get(file);
    const fault = faultIn(file, textIn(model), textIn(theirs), isExact);
    if (!fault) continue;
    const cause = ran.deleted?.includes(file) ? { kind: "deletedFile" as const } : fault.cause;
    return { expected: fault.expected, cause, symptom: `file ${file}` };
  }
  return undefined;
}

/** On the student's Windows, a file whose name differs only in letter case is the same file. */
function inCaseOf(wanted: readonly string[], left: Left): Left {
  const respelt = (path: string): string =>
    wanted.find(
      (each) => each.toLowerCase() === path.toLowerCase() && !Object.hasOwn(left.files, each),
    ) ?? path;
  const files = Object.entries(left.files).map(([path, text]) => [respelt(path), text] as const);
  return { ...left, files: Object.fromEntries(files) };
}

function faultIn(
  file: string,
  ours: string | undefined,
  theirs: string | undefined,
  isExact: boolean,
): Pick<Fault, "expected" | "cause"> | undefined {
  if (ours === theirs) return undefined;
  if (ours === undefined)
    return { expected: { kind: "toDelete", file }, cause: { kind: "keptFile" } };
  const difference = differenceOf(ours, theirs ?? "", isExact, onlyIfEqual);
  if (theirs !== undefined && !difference) return undefined;
  const { expected, cause } = contrastOf(
    difference ?? { at: 0, wanted: undefined, given: undefined },
  );
  const text = expected.kind === "toGive" ? expected.text : difference?.wanted;
  return {
    expected: { kind: "toWrite", file, line: (difference?.at ?? 0) + 1, text },
    cause: theirs === undefined ? { kind: "wroteNoFile" } : cause,
  };
}
