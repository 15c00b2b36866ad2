// A lab as a list of exercises. It is known at once, with nothing run.
import { innerPath, partNamedBy, statementsOf } from "@tapete/judge/lab";
import type { LabFolder, RunExample } from "@tapete/judge/lab";
import { wordsIn, type Source } from "@tapete/judge/model";
import { inPartOrder } from "@tapete/judge/score";

export interface Exercise {
  /** Its part. */
  readonly id: string;
  /** The lab's name for the file that it is written in. */
  readonly file: string;
  /** The paths of its files of tests, as the student has them. */
  readonly tests: readonly string[];
  /** Its own statement or its file's, and then those of the whole lab. */
  readonly statements: readonly string[];
  readonly examples: readonly RunExample[];
}

export function exercisesOf(folder: LabFolder, examples: readonly RunExample[]): Exercise[] {
  const { whole, byPart } = statementsOf(folder);
  const tests = [...folder.tests, ...folder.units].filter(({ isHidden }) => !isHidden);
  const testsOf = (id: string): Source[] =>
    tests.filter(({ part }) => part === id).map(({ file }) => file);
  const fileOf = (id: string): string => {
    const words = testsOf(id).flatMap(({ text }) => wordsIn(text));
    const defines = ({ text }: Source): boolean => text.includes(`def ${id}(`);
    return (
      folder.files.find((path) => partNamedBy(path).toLowerCase() === id.toLowerCase()) ??
      folder.files.find((path) => folder.starter.find(defines)?.path === `starter/${path}`) ??
      folder.files.find((path) => words.includes(partNamedBy(path))) ??
      folder.files[0]!
    );
  };
  const tested = [...tests, ...folder.runs].map(({ part }) => part);
  const claimed = tested.map(fileOf);
  const untested = [
    ...folder.files.filter((path) => !claimed.includes(path)).map(partNamedBy),
    ...[...byPart.keys()].filter((id) => !claimed.map(partNamedBy).includes(id)),
  ];
  const ids = [...tested, ...untested];
  // As in a mark, parts with no numbers come in the order that lab.yaml weighs them.
  const weighed = Object.keys(folder.settings.weights)
    .map((name) => name.split(".")[0]!)
    .filter((id) => ids.includes(id));
  return inPartOrder([...new Set([...weighed, ...ids])], String).map((id) => ({
    id,
    file: fileOf(id),
    tests: testsOf(id).map(({ name }) => name),
    statements: [byPart.get(id) ?? byPart.get(partNamedBy(fileOf(id))) ?? [], whole]
      .flat()
      .map(innerPath),
    examples: examples.filter(({ part }) => part === id),
  }));
}
