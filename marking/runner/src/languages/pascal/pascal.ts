import { ContainerSuite, type ContainerWork } from "@tapete/judge/containers";
import { ExampleSuite, readExamples, type Interpreter, type Names } from "@tapete/judge/examples";
import { GameSuite, type GameWork } from "@tapete/judge/game";
import {
  pickFiles,
  refuseUnheeded,
  soleProgram,
  stemOf,
  type LabFolder,
  type Language,
  type Study,
  type Suite,
  type Wanted,
} from "@tapete/judge/lab";
import type { Attachments, HandIn, Source } from "@tapete/judge/model";
import { ProgramSuite, type ProgramWork } from "@tapete/judge/programs";
import type { Sandbox } from "../../process/sandbox.js";
import { makeScratch, removeScratch } from "../../process/scratch.js";
import { pascalCompiler, pascalVersion } from "../../process/toolchains.js";
import { runInTurn } from "../steps.js";
import { benchesOf } from "./bench.js";
import { Builder } from "./builder.js";
import { CONTRACT } from "./dialect.js";
import { DECLARATION, Examples } from "./examples.js";
import { isSource, pascalLabOf, type PascalLab } from "./lab.js";
import { gameIn } from "./program.js";
import { codeOf, isSameCode } from "./source-text.js";
import { WholePrograms } from "./whole.js";

type PascalWork = Interpreter & ContainerWork & GameWork & ProgramWork;

export function pascalIn(sandbox: Sandbox): Language<PascalWork> {
  return {
    name: "Pascal",
    interpreter: () => `Free Pascal ${pascalVersion()}`,
    isSource,
    study: (folder) => study(folder, sandbox),
    idle: (starter) => starter.replace(/\bRunError\(211\)/gi, ""),
  };
}

async function study(folder: LabFolder, sandbox: Sandbox): Promise<Study<PascalWork>> {
  const written = readExamples(folder);
  const lab = pascalLabOf(folder);
  refuseUnheeded(folder, { containers: lab.containers.length > 0, deck: true, game: true });
  pascalCompiler();
  const wanted = folder.files.map((name) => ({
    ...wantedFile(name, folder),
    ...(folder.runs.length > 0 && soleProgram(folder)),
  }));

  function open(handIn: HandIn, { notes }: Attachments): PascalWork {
    const picked = pickFiles(wanted, handIn, notes);
    const scratch = { folder: makeScratch(), sandbox };
    const builder = Builder.of(lab, handIn, picked, scratch);
    const [examples, programs] = [new Examples(builder), new WholePrograms(builder)];
    return {
      run: (scripts) => runInTurn(scripts, examples),
      runProgram: (part, runs) => programs.run(part, runs),
      runContainers: (scripts) => benchesOf(builder, scripts),
      program: () => gameIn(builder),
      close() {
        builder.tellOf(notes);
        return Promise.resolve(removeScratch(scratch.folder));
      },
    };
  }

  const examples = await ExampleSuite.of(written, { open, definitions: [], namesIn });
  return {
    open,
    wanted,
    described: describedIn(lab),
    tests: [examples, await ProgramSuite.of(folder, { open })],
    starter: folder.starter,
    records: [],
    doubts: () => Promise.resolve(written.doubts),
  };
}

function describedIn({ folder, containers, deck }: PascalLab): Suite<PascalWork>[] {
  if (containers.length === 0) return [];
  const suite = new ContainerSuite(containers, CONTRACT);
  const ids = suite.checks.map(({ id }) => id);
  const { game } = folder.settings;
  return game && deck ? [suite, new GameSuite(game, deck, ids)] : [suite];
}

/** A unit gives itself away by its header, and a program by its own or by a routine of the lab's. */
function wantedFile(name: string, { starter, solution }: LabFolder): Wanted {
  const isNamed = (file: Source): boolean => stemOf(file.name) === stemOf(name);
  const blank = starter.find(isNamed);
  const code = codeOf((blank ?? solution.find(isNamed))?.compilable ?? Buffer.alloc(0));
  const stem = stemOf(name).replace(/\W/g, ".");
  const routines = Array.from(
    code.matchAll(/\b(?:procedure|function)\s+(\w+)/gi),
    ([, routine]) => routine,
  );
  const sign = /\bprogram\b/i.test(code)
    ? `^(?![^]*\\bunit\\s+\\w+\\s*;)[^]*\\b(${[`program\\s+${stem}`, ...routines].join("|")})`
    : `\\bunit\\s+${stem}\\s*;`;
  return {
    name,
    sign: new RegExp(sign, "i"),
    // Its comments may be in another language, or from another release.
    isBlank: ({ compilable }) => blank !== undefined && isSameCode(compilable, blank.compilable),
  };
}

/** Pascal ignores letter case. A `var` sets its names, and any statement may change those that it mentions. */
function namesIn(step: string): Names {
  const code = codeOf(Buffer.from(step)).toLowerCase();
  const wordsOf = (text: string): string[] => text.match(/\b[a-z_]\w*/g) ?? [];
  const keyword = DECLARATION.exec(code)?.[1];
  const sets = keyword === "var" ? wordsOf(code.replace(/^\s*var\b|:[^;]*/g, " ")) : [];
  return {
    sets,
    declares: keyword === undefined || keyword === "var" ? [] : ["*"],
    mentions: wordsOf(code),
  };
}
