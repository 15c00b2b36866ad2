// Whether some output is what an example wants: as doctest would say, or but for its form.
import type { Example } from "./doctest-file.js";
import { differsOnlyInForm } from "./form.js";

type Directives = Example["directives"];

export function isWanted(
  { want, directives }: Pick<Example, "want" | "directives">,
  output: string,
): boolean {
  const got = output === "" || output.endsWith("\n") ? output : `${output}\n`;
  if (got === want) return true;
  const isTrueFor1 = (got === "True\n" && want === "1\n") || (got === "False\n" && want === "0\n");
  if (isTrueFor1 && !directives.has("DONT_ACCEPT_TRUE_FOR_1")) return true;

  const [wanted, given] = normalised(want, got, directives);
  if (wanted === given || (directives.has("ELLIPSIS") && matchesEllipsis(wanted, given)))
    return true;
  return differsOnlyInForm(wanted, given);
}

export function isWantedError({ exception, directives }: Example, text: string): boolean {
  if (exception === undefined) return false;
  if (isWanted({ want: exception, directives }, text)) return true;
  const nameIn = (error: string): string => /^[^:\n]*/.exec(error)![0].split(".").at(-1)!;
  return (
    directives.has("IGNORE_EXCEPTION_DETAIL") &&
    isWanted({ want: `${nameIn(exception)}\n`, directives }, nameIn(text))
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
