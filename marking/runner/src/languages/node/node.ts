import { MODULE_EXTENSION } from "@tapete/guest";
import {
  containersOf,
  ContainerSuite,
  type Container,
  type ContainerWork,
} from "@tapete/judge/containers";
import { ExampleSuite, readExamples, type Interpreter, type Names } from "@tapete/judge/examples";
import {
  LEAST_CAPACITY,
  MOST_CAPACITY,
  refuseUnheeded,
  type LabFolder,
  type Language,
  type Study,
} from "@tapete/judge/lab";
import { wordsIn, type Attachments, type HandIn } from "@tapete/judge/model";
import { ProgramSuite, type ProgramWork } from "@tapete/judge/programs";
import type { Sandbox } from "../../process/sandbox.js";
import { makeScratch, removeScratch } from "../../process/scratch.js";
import { runInTurn } from "../steps.js";
import { benchesOf } from "./bench.js";
import { CONTRACT } from "./dialect.js";
import { Examples, Prompt } from "./examples.js";
import { runProgram } from "./whole.js";
import { NodeWork } from "./work.js";

type ModuleWork = Interpreter & ContainerWork & ProgramWork;

export function nodeIn(sandbox: Sandbox): Language<ModuleWork> {
  return {
    name: "TypeScript or JavaScript",
    interpreter: () => `Node.js ${process.versions.node}`,
    isSource: (name) => MODULE_EXTENSION.test(name.replace(/\.txt$/i, "")),
    study: (folder) => study(folder, sandbox),
    idle: (starter) => starter.replace(/\bthrow new Error\(.*\);?/g, ""),
  };
}

async function study(folder: LabFolder, sandbox: Sandbox): Promise<Study<ModuleWork>> {
  const written = readExamples(folder);
  const containers = containersIn(folder);
  refuseUnheeded(folder, { containers: containers.length > 0 });
  const factories = new RegExp(containers.map(({ names }) => names.create).join("|"));
  const prompt = new Prompt(folder, written.words);

  function open(handIn: HandIn, { notes }: Attachments): ModuleWork {
    const scratch = { folder: makeScratch(), sandbox };
    const work = new NodeWork(handIn, folder.given, notes, scratch);
    const examples = new Examples(prompt, work);
    return {
      run: (scripts) => runInTurn(scripts, examples),
      runProgram: (part, runs) => runProgram(work, examples.fileFor(part), runs),
      runContainers: (scripts) => benchesOf(work, scripts),
      close: () => Promise.resolve(removeScratch(scratch.folder)),
    };
  }

  return {
    open,
    // A lab of containers takes its one file under any name that has a factory.
    wanted: prompt.wanted.map((file, _, { length }) =>
      length === 1 && containers.length > 0 ? { ...file, sign: factories } : file,
    ),
    described: containers.length > 0 ? [new ContainerSuite(containers, CONTRACT)] : [],
    tests: [
      await ExampleSuite.of(written, { open, definitions: [], namesIn }),
      await ProgramSuite.of(folder, { open }),
    ],
    starter: folder.starter,
    records: [],
    doubts: () => Promise.resolve(written.doubts),
  };
}

function containersIn({ settings }: LabFolder): Container[] {
  const { containers } = settings;
  if (!containers) return [];
  if (containers.units)
    throw settings.refusal(["containers", "units"], "only a Pascal lab has units");
  if (containers.capacity === undefined)
    throw settings.refusal(
      ["containers"],
      `give the containers a capacity, from ${LEAST_CAPACITY} to ${MOST_CAPACITY}`,
    );
  return containersOf(containers, containers.capacity);
}

function namesIn(step: string): Names {
  const variables = /^\s*(?:const|let|var)\s+([^=:]+)/.exec(step)?.[1];
  const declares = /^\s*(import|class|enum|(async\s+)?function)\b/.test(step) ? ["*"] : [];
  return { sets: wordsIn(variables ?? ""), declares, mentions: wordsIn(step) };
}
