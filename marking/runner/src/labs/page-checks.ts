// What tells a corrected lab from the next one in its folder. Ids would not: every program has a case 1.
import { createHash } from "node:crypto";
import { readExamples } from "@tapete/judge/examples";
import { statementsOf, type LabFolder, type RunExample } from "@tapete/judge/lab";
import type { Source } from "@tapete/judge/model";

const DIGITS = 8;

/** A short hash of what each public check does and expects, in order and with none twice. */
export function hashesOfChecks(
  folder: LabFolder,
  starter: readonly Source[],
  runs: readonly RunExample[],
): string[] {
  const examples = readExamples(folder)
    .files.filter(({ isHidden }) => !isHidden)
    .flatMap(({ apart, shared }) => apart ?? shared)
    .map(({ cases }) => cases.flatMap(({ own }) => own.map(({ code, want }) => code + want)));
  const units = folder.units
    .filter(({ isHidden }) => !isHidden)
    .flatMap(({ file }) => file.text.split(/\bdef test\w*/).slice(1));
  const inDocstrings = starter.flatMap(({ text }) => text.match(/>>> .*\n.*/g) ?? []);
  const checks = [
    ...examples.map((each) => each.join("")),
    ...units,
    ...(folder.shown.length === 0 ? inDocstrings : []),
    ...runs.map(({ args, pieces, files }) => args + pieces.join("") + JSON.stringify(files)),
  ];
  // A lab whose checks are all hidden is known by the lines that it does hand out.
  const { whole, byPart } = statementsOf(folder);
  const lines = [...starter, ...whole, ...byPart.values()].flatMap(({ text }) => text.split("\n"));
  const texts = checks.length > 0 ? checks : ["", ...lines];
  return [...new Set(texts.map((text) => hashOf(text.replace(/\s/g, "")).slice(0, DIGITS)))].sort();
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
