// The imports that examples need and do not have: those of a docstring, or of a file that has none.
import * as v from "valibot";
import { partNamedBy } from "../lab/folder.js";
import { HandoutRecord } from "../lab/record.js";
import type { Docstring, FileChecks } from "../suites/examples/checks.js";
import type { PythonLab } from "./lab.js";
import { moduleOf, type Outline } from "./protocol.js";

/** By the name of a public file of examples, or the id of a docstring. */
export const PRELUDES = new HandoutRecord(
  "imports.json",
  v.record(v.string(), v.array(v.string())),
);

export interface Needs extends Pick<Outline, "free" | "builtIns" | "imported" | "starred"> {
  readonly part: string;
  /** A docstring's examples have all of its module's names, whether or not they use any. */
  readonly isDocstring?: boolean;
}

export function preludesOf(
  files: readonly FileChecks[],
  lab: PythonLab,
  docstrings: readonly Docstring[],
): Map<FileChecks, string[]> {
  const recorded = lab.folder.solution.length > 0 ? undefined : (PRELUDES.read(lab.folder) ?? {});
  return new Map(
    files.map((file, at) => {
      const isDocstring = docstrings.some(({ id }) => id === file.name);
      const needs = { ...lab.ofExamples[at]!, part: file.part, isDocstring };
      return [file, recorded ? (recorded[file.name] ?? []) : preludeOf(needs, lab)];
    }),
  );
}

export function preludeOf(needs: Needs, { outlines, folder: { files } }: PythonLab): string[] {
  const modules = [...outlines.keys()].map((path) => moduleOf(path).split(".")[0]!);
  const importsNone = !needs.imported.some((name) => modules.includes(name));
  const starred = [...outlines].filter(([path]) => needs.starred.includes(moduleOf(path)));
  const left = new Set(needs.free);
  for (const name of starred.flatMap(([, { names }]) => names))
    if (!name.startsWith("_")) left.delete(name);

  const isOwn = (path: string): boolean => partNamedBy(path) === needs.part;
  return [...files.filter(isOwn), ...files.filter((path) => !isOwn(path))].flatMap((path) => {
    const { names, definitions, ...outline } = outlines.get(path)!;
    const imports = new Map(Object.entries(outline.imports));
    const needed = names.filter((name) => left.delete(name));
    const hidesBuiltIn =
      importsNone && definitions.some(({ name }) => needs.builtIns.includes(name));
    const isHome = needs.isDocstring && isOwn(path);
    if (needed.length === 0 && !hidesBuiltIn && !isHome) return [];
    // The student need not import what the solution does, and a star leaves out what is private.
    const ofTheSolution = [...needed, ...(isHome && left.size > 0 ? ["*"] : [])].flatMap(
      (name) => imports.get(name) ?? [],
    );
    const hidden = needed.filter(
      (name) => !imports.has(name) && (name.startsWith("_") || names.includes("__all__")),
    );
    const from = `from ${moduleOf(path)} import`;
    return [`${from} *`, ...hidden.map((name) => `${from} ${name}`), ...ofTheSolution];
  });
}
