// Reads a student's solitaire, and builds it with a spy between it and its containers.

import type { CompileError, Program, Table } from "@tapete/judge/game";
import { Source, type NotPassed } from "@tapete/judge/model";
import type { Builder } from "./builder.js";
import type { Build, Message } from "./fpc.js";
import { fileOf, withNames } from "./lab.js";
import { codeOf, unitsUsedIn, withSpy } from "./source-text.js";
import { play } from "./table.js";

const SPY = "tapete_spy.pas";

/** What the compiler says of a program that expects other declarations than the handout's. */
const OTHER_DECLARATIONS = /identifier|field|member|parameter|arg no|incompatible type|expression/i;

export async function gameIn(builder: Builder): Promise<Program | NotPassed> {
  const { game, containers } = builder.lab.folder.settings;
  const source = builder.handedIn(game!)!;
  if (!(source instanceof Source)) return source;
  await builder.ready();

  const { queue, stack, fields } = containers!;
  const units = [...new Set(builder.lab.containers.map(({ part }) => part))];
  // Of two units, Pascal lets the later one hide the other.
  const unit = unitsUsedIn(codeOf(source.compilable))
    .flatMap((used) => units.filter((each) => fileOf(each) === fileOf(used)))
    .at(-1);
  const ownUnit = unit === undefined ? undefined : builder.handedIn(unit);
  const withoutLastBlock = builder.withoutLastBlocks(unit === undefined ? [] : [unit]);

  const all = [...builder.files()];
  const others = all.filter(([file]) => !units.map(fileOf).includes(file));
  const code = {
    all: codeIn(all),
    others: codeIn(others),
    unit: codeIn(all.filter(([file]) => unit !== undefined && file === fileOf(unit))),
  };
  const readsClock =
    mentions(code.all, "GetTime", "Now", "GetTickCount", "GetTickCount64") &&
    !mentions(code.all, "RandSeed");
  const enqueues = mentions(code.others, queue!.add);
  const insides = [queue!.front, queue!.back, stack!.top, fields?.item, fields?.next];
  const readsFields = usesFields(
    code.others,
    insides.filter((name) => name !== undefined),
  );

  const tableOf = (build: Build): Table => ({
    program: game!,
    play: (keyboard) => play(build, builder.lab.deck!, keyboard),
    crash: (ending) => builder.crash(ending, units.map(fileOf)),
    couldPlay: enqueues && mentions(code.others, stack!.add),
    readsInsides: readsFields || mentions(code.unit, "Write", "WriteLn"),
    movesCursor: mentions(code.all, "GotoXY"),
    readsClock,
  });
  const errorOf = (error: Message): CompileError => ({
    isTheirs: builder.isTheirs(error),
    isInProgram: error.file === fileOf(game!),
    isOfDeclarations: OTHER_DECLARATIONS.test(error.text),
    couldUnitSupply: ownUnit instanceof Source && couldSupply(ownUnit, error.text),
  });
  const routines = [queue!, stack!].flatMap(({ add, remove, peek }) => [add, remove, peek]);
  const spied = others.map(
    ([name, bytes]) => [name, withSpy(bytes, units, [...routines, queue!.is_empty])] as const,
  );
  const spy = withNames(SPY, builder.lab, unit ?? units[0]);
  const versions = { ours: builder.lab.standIns, own: [], ownWithoutLastBlock: withoutLastBlock };

  return {
    ...{ path: source.path, units, unit, enqueues, readsFields },
    changedDeck: builder.changedDeck?.name,
    isSeeded: mentions(code.all, "Randomize", "RandSeed") || readsClock,
    hasOurUnit: builder.lab.standIns.size > 0,
    hasOwnUnit: ownUnit instanceof Source,
    unitReadsKeys: mentions(code.unit, "ReadKey", "ReadLn"),
    unitHasLastBlock: withoutLastBlock.size > 0,
    async build(recipe) {
      const flags = [...(recipe.isTrusted ? ["-dTRUSTED"] : []), recipe.unset ? "-gt" : "-gtttt"];
      const files = new Map<string, Uint8Array>([...spied, ...versions[recipe.unit], [SPY, spy]]);
      const build = await builder.build(fileOf(game!), flags, files);
      return {
        hasCompiled: build.program !== undefined,
        table: build.program && unit ? tableOf(build) : undefined,
        error: build.errors[0] && errorOf(build.errors[0]),
        warnings: builder.warningsOf(build, fileOf(game!)),
        notCompiled: () => builder.notCompiled(source, build),
      };
    },
  };
}

function codeIn(files: readonly (readonly [string, Uint8Array])[]): string {
  return files.map(([, bytes]) => codeOf(bytes)).join("\n");
}

function mentions(code: string, ...names: string[]): boolean {
  return new RegExp(`\\b(${names.join("|")})\\b`, "i").test(code);
}

function usesFields(code: string, fields: readonly string[]): boolean {
  const names = fields.join("|") || "(?!)";
  return new RegExp(`\\.\\s*(${names})\\b|\\bwith\\b[^;]*\\b(${names})\\b`, "i").test(code);
}

function couldSupply(unit: Source, error: string): boolean {
  const name = /^Identifier not found "(\w+)"/.exec(error)?.[1];
  return name === undefined || mentions(codeOf(unit.compilable), name);
}
