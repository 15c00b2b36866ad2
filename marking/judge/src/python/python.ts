import type { LabFolder } from "../lab/folder.js";
import { refuseUnheeded, type Language, type Study } from "../lab/language.js";
import type { Attachments } from "../model/lab.js";
import type { HandIn } from "../model/source.js";
import { BanSuite } from "../suites/bans.js";
import { withPrelude } from "../suites/examples/checks.js";
import { readExamples } from "../suites/examples/plan.js";
import { ExampleSuite } from "../suites/examples/suite.js";
import { ProgramSuite } from "../suites/programs/suite.js";
import { UnitSuite } from "../suites/units/suite.js";
import { DOCSTRINGS, docstringsOf } from "./docstrings.js";
import { doubting, filesThatCannotFail, unitDoubts } from "./doubts.js";
import { withReader, type Host, type Reader } from "./host.js";
import { pythonLabOf } from "./lab.js";
import { PACKAGES, refuseOwnImport } from "./packages.js";
import { PRELUDES, preludesOf } from "./preludes.js";
import { BY_CHANCE, checksByChance, seedDoubts } from "./seeds.js";
import { namesIn } from "./source-text.js";
import { starterOf } from "./starter.js";
import { varyingOf } from "./varied.js";
import { workOf, type PythonWork } from "./work.js";

export function pythonOn(host: Host): Language<PythonWork> {
  return {
    name: "Python",
    interpreter: () => `Python ${host.version()}`,
    isSource: (name) => /\.pyw?(\.txt)?$/i.test(name),
    study: (folder) =>
      withReader(host, (read) => study(folder, host, read)).catch((error: unknown) =>
        refuseOwnImport(error, folder),
      ),
    idle: (starter) => starter.replace(/\braise NotImplementedError\b(\(.*\))?/g, "pass"),
  };
}

async function study(folder: LabFolder, host: Host, read: Reader): Promise<Study<PythonWork>> {
  refuseUnheeded(folder, { forbid: true, varied: true, units: true, folders: true });
  const hasSolution = folder.solution.length > 0;
  const docstrings =
    hasSolution && folder.shown.length === 0
      ? await docstringsOf(await pythonLabOf(readExamples(folder), host, read))
      : (DOCSTRINGS.read(folder) ?? []);
  const written = readExamples(folder, docstrings);
  const lab = await pythonLabOf(written, host, read);
  const open = (handIn: HandIn, { notes }: Attachments): PythonWork => workOf(lab, handIn, notes);

  const preludes = preludesOf(written.files, lab, docstrings);
  const files = written.files.map((file) => withPrelude(file, preludes.get(file)!));
  const definitions = hasSolution ? [...lab.definitions.values()].flat() : [];
  const varying = varyingOf(lab);
  const examples = await ExampleSuite.of(
    { ...written, files },
    { open, definitions, namesIn },
    varying.examples,
  );
  const programs = await ProgramSuite.of(folder, { open }, varying.inputs);
  const units = await UnitSuite.of(folder, { open });
  const suites = [examples, programs, units];
  const bans = await BanSuite.of(
    folder,
    { open },
    suites.flatMap(({ checks }) => checks),
  );

  const byChance = await checksByChance(lab, suites);
  const cannotFail = units.idsOnlyIn(filesThatCannotFail(lab));
  const tests = [...suites.map((suite) => doubting<PythonWork>(suite, byChance, cannotFail)), bans];
  const shownByChance = suites
    .flatMap(({ checks }) => checks)
    .flatMap(({ id, isHidden }) => (!isHidden && byChance.includes(id) ? id : []));

  const shown = [...preludes].filter(([{ isHidden }, lines]) => !isHidden && lines.length > 0);
  const imports = Object.fromEntries(shown.map(([{ name }, lines]) => [name, lines]));
  const starter =
    folder.starter.length > 0
      ? folder.starter
      : await starterOf(lab, { written, called: examples.called, docstrings, imports }, read);
  return {
    ...{ open, starter, wanted: lab.wanted, described: [], tests },
    records: [
      ...(lab.packages.length > 0 ? [PACKAGES.write([...lab.packages])] : []),
      ...(docstrings.length > 0 ? [DOCSTRINGS.write(docstrings)] : []),
      ...(shown.length > 0 ? [PRELUDES.write(imports)] : []),
      ...(shownByChance.length > 0 ? [BY_CHANCE.write(shownByChance)] : []),
    ],
    doubts: async (isThorough) => [
      ...written.doubts,
      ...unitDoubts(lab),
      ...(await seedDoubts(lab, suites, byChance, isThorough)),
    ],
  };
}
