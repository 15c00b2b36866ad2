import type { Names } from "@tapete/judge/containers";
import { mayBeIn, theOne, type Picked } from "@tapete/judge/lab";
import {
  linesOf,
  missingName,
  nearMiss,
  review,
  unusable,
  type HandIn,
  type Source,
} from "@tapete/judge/model";

const NOT_THE_WORK = /\.(test|spec|config|d)\.[cm]?[jt]s$/i;
const DECLARATIONS = /\.d\.[cm]?ts$/i;
const COMMENT = /\/\*.*?\*\/|\/\/[^\n]*/gs;

/** Finds the file, of any name, that offers a container's factory. The lab's `factories` are no misspelling of it. */
export function findFactory(
  { create, add }: Names,
  factories: readonly string[],
  handIn: HandIn,
): Picked {
  const { sources, texts } = handIn;
  const modules = sources.filter(({ name }) => !NOT_THE_WORK.test(name));
  const word = new RegExp(`\\b${create}\\b`);
  const definition = new RegExp(
    `\\b(function|const|let|var|as)\\s+${create}\\b|\\b${create}\\s*(:|=[^=])|^\\s*${create}\\b.*\\{\\s*$`,
    "m",
  );
  const exported = new RegExp(
    `\\bexport\\s+(async\\s+)?(function|const|let|var)\\s+${create}\\b|\\b(export|exports\\s*=)\\s*\\{[^}]*\\b${create}\\b|\\bexports\\.${create}\\b`,
  );
  // In a starter, the method that adds does nothing but throw.
  const unwritten = new RegExp(`\\b${add}\\s*\\([^)]*\\)[^{;]*\\{\\s*throw\\b`);
  const isStarter = (source: Source): boolean => unwritten.test(codeOf(source));
  const mentions = modules.filter((source) => word.test(codeOf(source)));
  const defines = mentions.filter((source) => definition.test(codeOf(source)));
  const candidates = preferring(defines.length > 0 ? defines : mentions, [
    // A starter that was left beside the work is not the work.
    (source) => !isStarter(source),
    (source) => exported.test(codeOf(source)),
    (source) => /\bexports?\b/.test(codeOf(source)),
  ]);

  const isBlank = candidates.every(isStarter);
  const holds = (text: Source): boolean => definition.test(codeOf(text)) && !isStarter(text);
  const doubt = isBlank && mayBeIn(handIn, texts.filter(holds));
  if (doubt) return doubt;
  if (candidates.length === 0) return lacking(create, factories, modules);
  return isBlank ? candidates[0]! : (needingTsc(sources, modules) ?? theOne(create, candidates));
}

/** Files are compiled one at a time, so a `const enum` that is only declared has no values. */
function needingTsc(sources: readonly Source[], modules: readonly Source[]): Picked | undefined {
  for (const source of sources) {
    const declared = DECLARATIONS.test(source.name)
      ? /\bconst\s+enum\s+(\w+)/g
      : /\bdeclare\s+const\s+enum\s+(\w+)/g;
    for (const [, name = ""] of codeOf(source).matchAll(declared)) {
      const [use, own] = [
        new RegExp(`\\b${name}[.[]`),
        new RegExp(`(?<!declare const )\\b(enum|var) ${name}\\b`),
      ];
      const isIn = (pattern: RegExp): boolean => modules.some((each) => pattern.test(codeOf(each)));
      if (isIn(use) && !isIn(own)) return review({ kind: "declaredEnum", path: source.path, name });
    }
  }
  return undefined;
}

/** Applies each preference in turn, unless it would leave nothing. */
function preferring(sources: Source[], tests: ((source: Source) => boolean)[]): Source[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), sources);
}

function lacking(create: string, factories: readonly string[], modules: readonly Source[]): Picked {
  const expected = { kind: "toExport", name: create } as const;
  for (const source of modules) {
    const words = new Set(
      codeOf(source)
        .match(/\w+/g)
        ?.filter((each) => !factories.includes(each)),
    );
    const miss = nearMiss(create, words);
    if (miss === undefined) continue;
    const line = linesOf(source.text).findIndex((text) => text.includes(miss)) + 1;
    return unusable(expected, missingName(undefined, create, [miss]), source.place(line));
  }
  return unusable(expected, missingName(undefined, create, []));
}

function codeOf({ text }: Source): string {
  return text.replace(COMMENT, "");
}
