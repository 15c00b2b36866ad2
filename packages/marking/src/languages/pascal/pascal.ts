import type { HandIn, Source } from "../../hand-in/hand-in.js";
import { pickFiles, stemOf, type Wanted } from "../../hand-in/pick.js";
import type { LabFolder } from "../../lab/folder.js";
import type { Desk } from "../../lab/lab.js";
import { pascalCompiler, pascalVersion } from "../../process/toolchains.js";
import type { Interpreter, Language, Names, Runtime } from "../language.js";
import { withoutDirectives } from "../directives.js";
import { benchOf } from "./bench.js";
import { Builder } from "./builder.js";
import { CONTRACT } from "./dialect.js";
import { DECLARATION, Examples } from "./examples.js";
import { isSource, pascalLabOf, type PascalLab } from "./lab.js";
import { judgeSolitaire } from "./solitaire.js";
import { codeOf, isSameCode } from "./source-text.js";

export const PASCAL: Language = {
  name: "Pascal",
  interpreter: () => `Free Pascal ${pascalVersion()}`,
  isSource,
  study: (folder) => Promise.resolve(runtimeOf(folder)),
  namesIn,
  idle: (starter) => starter.replace(/\bRunError\(211\)/gi, ""),
};

function runtimeOf(folder: LabFolder): Runtime {
  const lab = pascalLabOf(folder);
  pascalCompiler();
  const wanted = folder.files.map((name) => wantedFile(name, folder));
  return {
    definitions: [],
    containers: lab.containers.length > 0 ? { all: lab.containers, contract: CONTRACT } : undefined,
    deck: lab.deck,
    open: (handIn, desk) => open(lab, wanted, handIn, desk),
  };
}

function open(lab: PascalLab, wanted: readonly Wanted[], handIn: HandIn, desk: Desk): Interpreter {
  const builder = Builder.of(lab, handIn, pickFiles(wanted, handIn, desk.notes), desk);
  const examples = new Examples(builder);
  return {
    run: (steps) => examples.run(steps.map(withoutDirectives)),
    async runContainers(scripts) {
      const units = [...new Set(scripts.map(({ container }) => container.part))];
      const benches = await Promise.all(
        units.map((unit) =>
          benchOf(
            builder,
            unit,
            scripts.filter(({ container }) => container.part === unit),
          ),
        ),
      );
      return new Map(units.map((unit, at) => [unit, benches[at]!]));
    },
    playGame: (hasPassed) => judgeSolitaire(builder, hasPassed, desk),
    close: () => Promise.resolve(builder.tellOf(desk.notes)),
  };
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
