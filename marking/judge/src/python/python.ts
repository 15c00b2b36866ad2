import type { LabFolder } from "../lab/folder.js";
import { refuseUnheeded, type Language, type Study } from "../lab/language.js";
import type { Desk } from "../model/lab.js";
import type { HandIn } from "../model/source.js";
import { BanSuite } from "../suites/bans.js";
import { readExamples } from "../suites/examples/plan.js";
import { ExampleSuite } from "../suites/examples/suite.js";
import { hashDoubts } from "./hash-seeds.js";
import type { Host } from "./host.js";
import { PythonInterpreter } from "./interpreter.js";
import { pythonLabOf } from "./lab.js";
import { layOut } from "./layout.js";
import { PACKAGES } from "./packages.js";
import { namesIn } from "./source-text.js";
import { starterOf } from "./starter.js";
import { varietiesIn } from "./varied.js";

export function pythonOn(host: Host): Language<PythonInterpreter> {
  return {
    name: "Python",
    interpreter: () => `Python ${host.version()}`,
    isSource: (name) => /\.pyw?(\.txt)?$/i.test(name),
    study: (folder) => study(folder, host),
    idle: (starter) => starter.replace(/\braise NotImplementedError\b(\(.*\))?/g, "pass"),
  };
}

async function study(folder: LabFolder, host: Host): Promise<Study<PythonInterpreter>> {
  refuseUnheeded(folder, { forbid: true, varied: true });
  const written = readExamples(folder);
  const lab = await pythonLabOf(written, host);
  const open = (handIn: HandIn, { notes }: Desk): PythonInterpreter =>
    new PythonInterpreter(lab, layOut(lab, handIn, notes), notes);

  const hasSolution = folder.solution.length > 0;
  const definitions = hasSolution ? [...lab.definitions.values()].flat() : [];
  const varying = (hasSolution ? folder.varied : []).map((tests) => ({
    tests,
    varieties: varietiesIn(lab, tests.file),
  }));
  const examples = await ExampleSuite.of(written, { open, definitions, namesIn }, varying);
  const bans = await BanSuite.of(folder, { open }, examples.checks);
  const starter =
    folder.starter.length > 0
      ? folder.starter
      : await starterOf(lab, [...written.words, ...examples.called]);
  return {
    ...{ open, starter, described: [], tests: [examples, bans] },
    records: lab.packages.length > 0 ? [PACKAGES.write([...lab.packages])] : [],
    doubts: async (isThorough) => [
      ...written.doubts,
      ...(await hashDoubts(lab, [examples], isThorough)),
    ],
  };
}
