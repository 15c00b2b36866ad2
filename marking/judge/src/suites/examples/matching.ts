// Whether some output is what an example wants: as doctest would say, or but for its form.
import { withoutBlankEdges } from "../../model/text.js";
import type { Example } from "./doctest-file.js";
import { differsOnlyInForm } from "./form.js";
import type { Raised, Returned } from "./interpreter.js";

type Directives = Example["directives"];

export function isWanted(
  { want, directives }: Pick<Example, "want" | "directives">,
  output: string,
  isExact = false,
): boolean {
  const got = output === "" || output.endsWith("\n") ? output : `${output}\n`;
  if (got === want) return true;
  const isTrueFor1 = (got === "True\n" && want === "1\n") || (got === "False\n" && want === "0\n");
  if (isTrueFor1 && !directives.has("DONT_ACCEPT_TRUE_FOR_1")) return true;

  const matches = (wanted: string, given: string): boolean =>
    wanted === given || (directives.has("ELLIPSIS") && matchesEllipsis(wanted, given));
  const both = normalised(want, got, directives);
  if (matches(...both)) return true;
  const [wanted, given] = both.map(withoutBlankEdges) as [string, string];
  return !isExact && (matches(wanted, given) || differsOnlyInForm(wanted, given));
}

/** With each value of a derived type written as the built-in one, unless `want` names that type. */
export function inPlainForms(output: string, { plain = [] }: Returned, want: string): string {
  return plain
    .filter(([own]) => !want.includes(/^[^(]+\(?/.exec(own)?.[0] ?? own))
    .reduce((text, [own, builtIn]) => text.split(own).join(builtIn), output);
}

export function isWantedError(
  { exception, directives }: Example,
  { text, like = [] }: Pick<Raised, "text" | "like">,
  isExact = false,
  ignoresMessage = false,
): boolean {
  if (exception === undefined) return false;
  const nameIn = (error: string): string => /^[^:\n]*/.exec(error)![0].split(".").at(-1)!;
  return [text, ...(isExact ? [] : like)].some(
    (each) =>
      isWanted({ want: exception, directives }, each, isExact) ||
      ((ignoresMessage || directives.has("IGNORE_EXCEPTION_DETAIL")) &&
        isWanted({ want: `${nameIn(exception)}\n`, directives }, nameIn(each))),
  );
}

function normalised(want: string, got: string, directives: Directives): [string, string] {
  const both: [string, string] = directives.has("DONT_ACCEPT_BLANKLINE")
    ? [want, got]
    : [want.replace(/^<BLANKLINE>[^\S\n]*$/gm, ""), got.replace(/^[^\S\n]+$/gm, "")];
  if (!directives.has("NORMALIZE_WHITESPACE")) return both;
  return both.map((text) => text.trim().replace(/\s+/g, " ")) as [string, string];
}

/** Each `...` stands for any text. The leftmost match of each piece leaves the most room for the rest. */
function matchesEllipsis(want: string, got: string): boolean {
  const [first = "", ...pieces] = want.split("...");
  const last = pieces.pop();
  if (last === undefined || !got.startsWith(first) || !got.endsWith(last)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const at = got.indexOf(piece, from);
    if (at === -1) return false;
    from = at + piece.length;
  }
  return from <= got.length - last.length;
}
