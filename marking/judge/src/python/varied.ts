import { LabError } from "../lab/error.js";
import { handInOf, type Source } from "../model/source.js";
import type { Variety } from "../suites/examples/interpreter.js";
import { endingText } from "../words/english.js";
import { askOnce, type Listener } from "./host.js";
import type { PythonLab } from "./lab.js";
import { layOut } from "./layout.js";
import { sent, type VaryMessage } from "./protocol.js";

const FOR_THE_LAB = { seconds: 2, idleSeconds: 4 };

/** Runs the generators of a file in hidden/, beside the solution and the given files, which they may use. */
export async function varietiesIn(lab: PythonLab, file: Source): Promise<Variety[]> {
  const varieties: (Variety & { cases: Variety["cases"][number][] })[] = [];
  let line = 1;
  let error: string | undefined;
  const hear: Listener = (heard) => {
    const message = heard as VaryMessage;
    if (message.kind === "function") varieties.push({ ...message, cases: [] });
    if (message.kind === "case") varieties.at(-1)!.cases.push(message.steps);
    if (message.kind === "function" || message.kind === "error") line = message.line;
    if (message.kind === "error") error = message.text;
    return FOR_THE_LAB;
  };
  const layout = layOut(lab, handInOf(lab.folder.solution), []);
  const end = await askOnce(
    lab.host,
    layout,
    { kind: "vary", source: sent(file) },
    FOR_THE_LAB,
    hear,
  );
  if (end) error = `${varieties.at(-1)?.name ?? "it"} ${endingText(end)}`;
  if (error !== undefined) throw new LabError(file, line, error);
  if (varieties.length === 0) throw new LabError(file, 1, "it has no public function");
  return varieties;
}
