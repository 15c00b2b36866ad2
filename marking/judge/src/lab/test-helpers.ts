// The modules in tests/ that the unit tests import, and that hold no test. They count as given.
import { Source } from "../model/source.js";
import { wordsIn } from "../model/text.js";
import { UNIT_TESTS } from "./test-files.js";

const IMPORT = /^[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^)]*\)|[^#\n]*)/gm;
/** A given file loses its first folder, so this one lies in tests/ beside the work. */
const IN_PACKAGE = "./tests/";

export interface Helpers {
  /** The files of tests/ that are no tests. */
  readonly files: readonly Source[];
  /** The same, each under the path at which its import finds it. */
  readonly given: readonly Source[];
}

export function helpersIn(tests: readonly Source[], hidden: readonly Source[]): Helpers {
  const isTestFile = ({ name, text }: Source): boolean =>
    name === "conftest.py" ||
    (UNIT_TESTS.test(name) && /^\s*(async )?def test|^class /m.test(text));
  const importers = new Set([...tests, ...hidden].filter(isTestFile));
  const modules = tests.filter((file) => file.name.endsWith(".py") && !isTestFile(file));
  const paths = new Map<Source, string>();
  for (const importer of importers)
    for (const [, from = "", names = ""] of importer.text.matchAll(IMPORT)) {
      const words = wordsIn(`${from} ${names}`);
      const isOfPackage =
        words[0] === "tests" || (from.startsWith(".") && paths.get(importer) !== importer.path);
      for (const file of modules.filter((each) => words.includes(moduleNameOf(each)))) {
        importers.add(file);
        if (!paths.has(file)) paths.set(file, isOfPackage ? inPackage(file) : file.path);
      }
    }

  const given = [...paths].map(([{ text, bytes }, path]) => new Source(path, text, bytes));
  const init = `${IN_PACKAGE}__init__.py`;
  const isPackage = [...importers].some((file) => isTestFile(file) && importsRelatively(file));
  if (isPackage && !given.some(({ path }) => path === init)) given.push(new Source(init, ""));
  return { files: modules.filter((file) => paths.has(file) || file.name === "__init__.py"), given };
}

/** Such a file of tests runs as a module of the package `tests`. */
export function importsRelatively({ text }: Source): boolean {
  return /^[ \t]*from[ \t]+\./m.test(text);
}

function inPackage({ path }: Source): string {
  return IN_PACKAGE + path.slice(path.indexOf("/") + 1);
}

function moduleNameOf({ path }: Source): string {
  return path.replace(/(\/__init__)?\.py$/, "").replace(/.*\//, "");
}
