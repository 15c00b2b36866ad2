import { Source } from "../hand-in/hand-in.js";
import { byImportName, pickFiles, starterFile, type Picked, type Wanted } from "../hand-in/pick.js";
import type { Outcome } from "../outcome/outcome.js";
import { python } from "../process/toolchains.js";
import { doctestText, type PythonCheck, type PythonPart } from "../python/examples.js";
import { judgePython } from "../python/judge.js";
import { MEMORY_PART } from "../python/memory-checks.js";
import { QUADRAT } from "../python/quadrat-checks.js";
import { QUADRAT_DIBUIX } from "../python/quadrat-dibuix-checks.js";
import { SELEC_QUADRATS } from "../python/selec-quadrats-checks.js";
import { PythonWork } from "../python/work.js";
import { partOf, type Lab } from "../lab/lab.js";

const MARKS: Record<string, RegExp> = {
  memory: /^class\s+Memory\b/m,
  quadrat: /^class\s+Quadrat\b/m,
  selec_quadrats: /^def\s+selec_quadrats\b/m,
  quadratdibuix: /^class\s+QuadratDibuix\b/m,
};

export const MEMORY = pythonLab("memory", [MEMORY_PART], []);
export const GEOMETRY = pythonLab(
  "geometry",
  [QUADRAT, SELEC_QUADRATS, QUADRAT_DIBUIX],
  ["punt2D.py"],
);

/** `given` are the modules that are handed out complete. */
function pythonLab(name: string, parts: readonly PythonPart[], given: readonly string[]): Lab {
  const wanted = parts.map((part): Wanted => ({
    name: `${part.name}.py`,
    mark: MARKS[part.name]!,
  }));
  const checks = new Map<string, PythonCheck>(
    parts.flatMap((part) =>
      part.checks.map((check) => [`${part.name}.${check.name}`, check] as const),
    ),
  );
  return {
    name,
    checks: [...checks].map(([id, { title, weight }]) => ({ id, title, weight })),
    isSource: (file) => /\.py(\.txt)?$/i.test(file),
    prepare: () => void python(),
    starter: () =>
      new Map<string, Buffer | string>([
        ...[...given, ...wanted.map((file) => file.name)].map(
          (file) => [file, starterFile(name, file).bytes] as const,
        ),
        ...parts.map((part) => [part.doctest, doctestText(part)] as const),
      ]),

    async judge(handIn, { scratch, notes }) {
      const picked = pickFiles(name, wanted, handIn, notes);
      const fileOf = (part: string): Picked => picked.get(`${part}.py`)!;
      const modules = byImportName(handIn, picked);
      const work = new PythonWork(scratch, modules);
      const present = parts.filter((part) => fileOf(part.name) instanceof Source);
      const lacking =
        given.length > 0 ? ["punt2d", "quadrat"].filter((module) => !modules.has(module)) : [];

      let results = await judgePython({ work, parts: present, lacking });
      const passes = (outcomes: Iterable<Outcome>): number =>
        [...outcomes].filter(({ status }) => status === "passed").length;
      const ownPoint = given.length > 0 && modules.get("punt2d");
      if (
        ownPoint &&
        passes(results.values()) < results.size &&
        !ownPoint.isSameAs(starterFile(name, "punt2D.py"))
      ) {
        const onOurs = await judgePython({ work, parts: present, lacking: [...lacking, "punt2d"] });
        if (passes(onOurs.values()) > passes(results.values())) {
          notes.push({ kind: "givenFileChanged", path: ownPoint.path });
          results = onOurs;
        }
      }
      return (id) => results.get(checks.get(id)!) ?? (fileOf(partOf(id)) as Outcome);
    },
  };
}
