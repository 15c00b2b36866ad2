import { LabError, missingPackage } from "../lab/error.js";
import { fileOfPart, innerPath, type LabFolder } from "../lab/folder.js";
import type { Wanted } from "../lab/pick.js";
import type { Settings } from "../lab/settings.js";
import { Source } from "../model/source.js";
import { wordsIn } from "../model/text.js";
import type { Definition } from "../suites/examples/interpreter.js";
import { examplesIn, type Written } from "../suites/examples/plan.js";
import type { Host, Reader } from "./host.js";
import { packagesOf, type Packages } from "./packages.js";
import { sent, type Outline } from "./protocol.js";
import { importsYieldedIn, usesPytest } from "./source-text.js";
import { wantedFile, wantedProgram } from "./wanted.js";

const DOTTED_NAME = /^[\p{L}_][\p{L}\p{N}_]*(\.[\p{L}_][\p{L}\p{N}_]*)*$/u;
const OF_SETS = /^(set|frozenset|hash|keys|items)$/;
const OTHER_KEYWORD =
  /^(if|elif|else|in|is|and|or|not|lambda|def|class|import|from|try|except|with|yield|return|global|del)$/;

/** What every student's interpreter needs to know of the lab. */
export interface PythonLab extends Packages {
  readonly host: Host;
  readonly folder: LabFolder;
  readonly wanted: readonly Wanted[];
  /** The outline of each file of the solution or the starter, and of each given one, by its path. */
  readonly outlines: ReadonlyMap<string, Outline>;
  /** The outline of each file of examples, in their order. */
  readonly ofExamples: readonly Outline[];
  readonly ofUnits: ReadonlyMap<Source, Outline>;
  /** Whether the solution, a given file or a test imports `random`. */
  readonly importsRandom: boolean;
  /** Whether any of those may make a set, whose order a warning would be about. */
  readonly mayUseSets: boolean;
  /** The files to hand in that are run whole, by their cases or by unit tests. */
  readonly programs: readonly string[];
  /** What each file of the solution defines, by its path. */
  readonly definitions: ReadonlyMap<string, readonly Definition[]>;
  readonly written: Written;
  /** The solution's fields and methods that the tests do not mention, which a student is free to name. */
  readonly unmentioned: readonly string[];
}

export async function pythonLabOf(written: Written, host: Host, read: Reader): Promise<PythonLab> {
  const { folder, words } = written;
  refuseUnforbiddable(folder.settings);
  const isPython = ({ name }: Source): boolean => name.endsWith(".py");
  const models = (folder.solution.length > 0 ? folder.solution : folder.starter).filter(isPython);
  const [varied, units] = [
    folder.varied.map(({ file }) => file),
    folder.units.map(({ file }) => file),
  ];
  const sources = [...models, ...folder.standIns, ...folder.given, ...varied, ...units].filter(
    isPython,
  );
  const examples = examplesIn(written.files);
  const pytests = units.filter(({ text }) => usesPytest(text));
  const pieces = [
    // An example may miss a name on purpose.
    ...written.files.map((file) =>
      examplesIn([file]).flatMap(({ code, exception }) =>
        exception?.startsWith("NameError") ? [] : code,
      ),
    ),
    [
      ...varied.flatMap(({ text }) => importsYieldedIn(text)),
      ...pytests.map(() => "import pytest"),
    ],
  ].map((codes) => codes.map((code) => new Source("", code)));
  const files = [...sources.map((source) => [source]), ...pieces].map((each) => each.map(sent));
  const outlines = await read<Outline[]>({ kind: "outline", files });
  sources.forEach((source, at) => {
    const { error } = outlines[at]!;
    // A starter may well be unfinished.
    if (error && !folder.starter.includes(source) && !varied.includes(source))
      throw new LabError(source, error.line, `it is not Python: ${error.text}`);
  });

  const ofModels = outlines.slice(0, models.length);
  const shown = new Set(examples.flatMap(({ want }) => wordsIn(want)));
  const unmentioned = [...new Set(ofModels.flatMap(({ members }) => members))].filter(
    (name) => !words.has(name) && !shown.has(name) && !/^__.*__$/.test(name),
  );
  const standIns = new Set(
    folder.standIns
      .flatMap((file) => outlines[sources.indexOf(file)]?.definitions ?? [])
      .map(({ name }) => name),
  );
  const methods = ofModels
    .flatMap((each) => each.definitions)
    .map(({ name }) => name.split(".")[1]);
  const isField = (name: string): boolean => unmentioned.includes(name) && !methods.includes(name);
  const definitions = new Map(
    models.map((model, at) => [
      innerPath(model),
      outlines[at]!.definitions.map(({ name, attributes }) => ({
        name,
        usesPrivate: attributes.some(isField) && !standIns.has(name),
      })),
    ]),
  );
  const packages = packagesOf(
    outlines.flatMap(({ foreign }) => foreign),
    folder,
    host,
  );
  if (pytests[0] && !packages.packages.includes("pytest"))
    throw new LabError(pytests[0], undefined, missingPackage("pytest"));
  const isProgram = (path: string): boolean =>
    folder.runs.some(({ part }) => fileOfPart(part, folder) === path) ||
    (units.length > 0 &&
      examples.length === 0 &&
      !definitions.get(path)?.some(({ name }) => words.has(name)));
  const programs = folder.files.filter(isProgram);
  const own = [...models, ...folder.given.filter(isPython)];
  const ofRunning = outlines.filter((_, at) => !varied.includes(sources[at]!));
  return {
    ...{ host, folder, written, definitions, unmentioned, programs, ...packages },
    outlines: new Map(own.map((file) => [innerPath(file), outlines[sources.indexOf(file)]!])),
    ofExamples: outlines.slice(sources.length, -1),
    ofUnits: new Map(units.map((file) => [file, outlines[sources.indexOf(file)]!])),
    importsRandom: ofRunning.some(({ imported }) => imported.includes("random")),
    mayUseSets:
      varied.length > 0 ||
      packages.packages.some((name) => !name.startsWith("pytest")) ||
      outlines.some((each) => each.words.some((word) => OF_SETS.test(word))),
    wanted: folder.files.map((path) => ({
      ...wantedFile(path, definitions.get(path), folder, words),
      ...(programs.includes(path) && wantedProgram(path, folder)),
    })),
  };
}

/** Forbidding what is never looked for would forbid nothing. */
function refuseUnforbiddable(settings: Settings): void {
  for (const [part, names] of Object.entries(settings.forbid)) {
    const odd = names.findIndex((name) => !DOTTED_NAME.test(name) || OTHER_KEYWORD.test(name));
    if (odd !== -1)
      throw settings.refusal(
        ["forbid", part, odd],
        `${names[odd]} is not the name of a function, a method or a module, as sorted, sort and itertools.groupby are, nor for, while, break or continue`,
      );
  }
}
