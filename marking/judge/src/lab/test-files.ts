// Sorts the files of tests/ and hidden/ by the form of test that each is.
import type { Source } from "../model/source.js";
import { LabError, refuseIf } from "./error.js";

const PART = /^[\p{L}\p{N}_][\p{L}\p{N}_ -]*$/u;
const EXAMPLES = /^(?:tests?-)?(.+?)(?:\.txt)+$/i;
const VARIED = /^(?:tests?-)?(.+?)(?:\.txt)*\.py$/i;
export const UNIT_TESTS = /^test_(.+)\.py$|^(.+)_test\.py$|^tests?\.py$/i;
const OF_A_RUN = /^(.+)\.(in|inp|out|ans|cor|args)(?:\.txt)?$/i;
const ROLES = {
  in: "input",
  inp: "input",
  out: "output",
  ans: "output",
  cor: "output",
  args: "args",
} as const;

/** A file of examples, of varied cases or of unit tests. */
export interface TestFile {
  readonly part: string;
  readonly file: Source;
  readonly isHidden: boolean;
}

/** The files of one run of a program. It has at least one. */
export interface RunFiles {
  readonly part: string;
  readonly name: string;
  readonly isHidden: boolean;
  readonly input?: Source;
  readonly output?: Source;
  readonly args?: Source;
}

export interface TestFiles {
  /** The examples in tests/. */
  readonly tests: readonly TestFile[];
  /** The examples in hidden/. */
  readonly hidden: readonly TestFile[];
  readonly varied: readonly TestFile[];
  readonly units: readonly TestFile[];
  readonly runs: readonly RunFiles[];
}

/** `stems` are the names of the files to hand in, less their folders and extensions. */
export function testFilesOf(
  shown: readonly Source[],
  hidden: readonly Source[],
  stems: readonly string[],
): TestFiles {
  const found = { tests: [], hidden: [], varied: [], units: [] } as Record<
    Exclude<keyof TestFiles, "runs">,
    TestFile[]
  >;
  const runs = new Map<string, RunFiles>();
  // A part that is known but for its letter case is that part.
  const parts = new Map<string, string>();
  function partOf(name: string, file: Source): string {
    refuseIf(
      !PART.test(name),
      file,
      "a part's name holds only letters, digits, spaces, _ and -. Rename it",
    );
    if (!parts.has(name.toLowerCase())) parts.set(name.toLowerCase(), name);
    return parts.get(name.toLowerCase())!;
  }

  for (const file of [...shown, ...hidden]) {
    const isHidden = hidden.includes(file);
    const [, name, extension] = OF_A_RUN.exec(file.name) ?? [];
    if (name !== undefined) {
      const part = partOf(programOf(file, stems), file);
      const role = ROLES[extension!.toLowerCase() as keyof typeof ROLES];
      const key = `${isHidden} ${part}/${name.toLowerCase()}`;
      const run = runs.get(key) ?? { part, name, isHidden };
      refuseIf(role in run, file, `${run[role]?.path} is that case's ${role} already. Remove one`);
      runs.set(key, { ...run, [role]: file });
      continue;
    }
    refuseIf(
      file.path.split("/").length > 2,
      file,
      "it is in a subfolder. Move it up, or to given/",
    );
    const [form, pattern] = formOf(file, isHidden);
    const named = pattern.exec(file.name)!.slice(1).join("");
    refuseIf(
      !named && stems.length > 1,
      file,
      `it names no part. Rename it, as to test_${stems[0]}.py`,
    );
    const part = partOf(named || stems[0]!, file);
    const twin = found[form].find((each) => each.part === part && each.isHidden === isHidden);
    refuseIf(twin !== undefined, file, `it names the same part as ${twin?.file.path}`);
    found[form].push({ part, file, isHidden });
  }
  const inOrder = (a: RunFiles, b: RunFiles): number =>
    Number(a.isHidden) - Number(b.isHidden) ||
    a.name.localeCompare(b.name, "en", { numeric: true });
  return { ...found, runs: [...runs.values()].sort(inOrder) };
}

/** Whether a file of examples or of varied cases has a name that can be a part's. */
export function namesAPart({ name }: Source): boolean {
  const part = (EXAMPLES.exec(name) ?? VARIED.exec(name))?.[1];
  return part !== undefined && PART.test(part) && !/^test_.*\.py$|_test\b.*\.py$/i.test(name);
}

function formOf(file: Source, isHidden: boolean): [Exclude<keyof TestFiles, "runs">, RegExp] {
  if (EXAMPLES.test(file.name)) return [isHidden ? "hidden" : "tests", EXAMPLES];
  if (UNIT_TESTS.test(file.name) && !(isHidden && holdsGenerators(file)))
    return ["units", UNIT_TESTS];
  if (isHidden && VARIED.test(file.name)) return ["varied", VARIED];
  throw new LabError(
    file,
    undefined,
    "examples go in PART.txt, unit tests in test_PART.py, and a program's cases in NAME.in and NAME.out. Rename it or, if it is data or a helper, move it to given/",
  );
}

function holdsGenerators({ text }: Source): boolean {
  const functions = text.split(/^(?=def |class )/m).filter((block) => /^def [^_]/.test(block));
  const hasTestMethods = /^\s+(async )?def test/m.test(text);
  return (
    functions.length > 0 && !hasTestMethods && functions.every((each) => /\byield\b/.test(each))
  );
}

function programOf(file: Source, stems: readonly string[]): string {
  const [top, ...folders] = file.path.split("/").slice(0, -1);
  const named = stems.find((stem) => stem.toLowerCase() === folders.join("/").toLowerCase());
  const program = folders.length === 0 && stems.length === 1 ? stems[0] : named;
  if (program !== undefined) return program;
  const places = stems.map((stem) => `${top}/${stem}/`).join(" or ");
  throw new LabError(file, undefined, `its folder must name its program. Move it to ${places}`);
}
