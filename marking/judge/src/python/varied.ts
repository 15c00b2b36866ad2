import { TIME } from "../model/limits.js";
import { LabError } from "../lab/error.js";
import { handInOf, type Source } from "../model/source.js";
import { wordsIn } from "../model/text.js";
import type { Variety, Varying } from "../suites/examples/interpreter.js";
import { endingText } from "../words/english.js";
import { askOnce, type Listener } from "./host.js";
import type { PythonLab } from "./lab.js";
import { layOut } from "./layout.js";
import { preludeOf } from "./preludes.js";
import { sent, type VaryMessage } from "./protocol.js";

/** A file in hidden/ varies the input of a part that is a program, and the examples of any other. */
export function varyingOf(lab: PythonLab): Record<"examples" | "inputs", Varying[]> {
  const { solution, varied, runs } = lab.folder;
  const varying = { examples: [] as Varying[], inputs: [] as Varying[] };
  for (const tests of solution.length > 0 ? varied : []) {
    const isProgram = runs.some(({ part }) => part === tests.part);
    const varieties = varietiesIn(lab, tests.file).then((all) =>
      isProgram ? all : all.map((variety) => withImports(variety, tests.part, lab)),
    );
    // Its error is thrown when its turn comes, and an earlier one may mean that it never does.
    varieties.catch(() => undefined);
    varying[isProgram ? "inputs" : "examples"].push({ tests, varieties });
  }
  return varying;
}

function withImports(variety: Variety, part: string, lab: PythonLab): Variety {
  const words = new Set(variety.cases.flat().flatMap(({ code }) => wordsIn(code)));
  if (words.has("import") || words.has("__import__")) return variety;
  const free = [...lab.definitions.values()]
    .flat()
    .flatMap(({ name }) => (words.has(name) ? name : []));
  const lines = preludeOf({ part, free, builtIns: [], imported: [], starred: [] }, lab);
  const prelude = lines.map((code) => ({ code, line: variety.line }));
  return { ...variety, cases: variety.cases.map((steps) => [...prelude, ...steps]) };
}

/** Runs the generators of a file in hidden/, beside the solution and the given files, which they may use. */
async function varietiesIn(lab: PythonLab, file: Source): Promise<Variety[]> {
  const varieties: (Variety & { cases: Variety["cases"][number][] })[] = [];
  let line = 1;
  let error: string | undefined;
  const hear: Listener = (heard) => {
    const message = heard as VaryMessage;
    if (message.kind === "function") varieties.push({ ...message, cases: [] });
    if (message.kind === "case") varieties.at(-1)!.cases.push(message.steps);
    if (message.kind === "function" || message.kind === "error") line = message.line;
    if (message.kind === "error") error = message.text;
    return TIME.toVary;
  };
  const layout = layOut(lab, handInOf(lab.folder.solution), []);
  const end = await askOnce(
    lab.host,
    layout,
    { kind: "varied", source: sent(file) },
    TIME.toVary,
    hear,
  );
  if (end) error = `${varieties.at(-1)?.name ?? "it"} ${endingText(end)}`;
  if (error !== undefined) throw new LabError(file, line, error);
  if (varieties.length === 0) throw new LabError(file, 1, "it has no public function");
  return varieties;
}
