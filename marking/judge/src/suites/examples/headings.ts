// A line of prose such as `PART.NAME: a title` starts a check.
import { LabError, located } from "../../lab/error.js";
import type { TestFile } from "../../lab/test-files.js";
import type { Check } from "../../model/lab.js";
import { nearMiss } from "../../model/near-miss.js";
import { piecesOf, type Example } from "./doctest-file.js";

const HEADING = /^\s*([^\s.:]+)\.([^\s:]+):(?:\s+(.*))?$/;
/** With marks before it or around it, or other spaces around its colon. */
const NEAR_HEADING = /^[^\p{L}\p{N}]*(?:\d+[.)] )?([^.:]+)\.([\p{L}\p{N}_.-]+)[*_`]*\s*:/u;
const EXTENSION = /^(py|txt|pas|ts|js|mjs)$/i;

interface Section extends Pick<Check, "id" | "title"> {
  readonly paragraphs: Example[][];
}

/** The examples above the first heading, and the headings that have any below them. */
export function sectionsOf({ part, file }: TestFile): { preamble: Example[]; sections: Section[] } {
  const preamble: Example[] = [];
  const sections: Section[] = [];
  let paragraph: Example[] | undefined;
  let misspelt: LabError | undefined;
  for (const piece of piecesOf(file)) {
    if (piece.kind === "example") {
      if (!paragraph) sections.at(-1)?.paragraphs.push((paragraph = []));
      (paragraph ?? preamble).push(piece.example);
      continue;
    }
    paragraph = undefined;
    const [, owner = "", name = "", title] = HEADING.exec(piece.text.trimEnd()) ?? [];
    if (name === "" || EXTENSION.test(name)) continue;
    if (owner === part)
      sections.push({ id: `${part}.${name}`, title: title ?? name, paragraphs: [] });
    else if (nearMiss(owner, [part]))
      misspelt ??= new LabError(
        file,
        piece.line,
        `a heading here starts with ${part}, not ${owner}`,
      );
  }
  // With no heading beside it, such a line is prose.
  if (misspelt && sections.length > 0) throw misspelt;
  return { preamble, sections: sections.filter(({ paragraphs }) => paragraphs.length > 0) };
}

/** What to say of each line that is nearly a heading of its file's part, and is read as prose. */
export function nearHeadingsIn({ part, file }: TestFile): string[] {
  return piecesOf(file).flatMap((piece) => {
    if (piece.kind !== "prose" || HEADING.exec(piece.text.trimEnd())?.[1] === part) return [];
    const [, owner = "", name = ""] = NEAR_HEADING.exec(piece.text) ?? [];
    if (owner.toLowerCase() !== part.toLowerCase() || EXTENSION.test(name)) return [];
    const problem = `it is read as prose. If it is a heading, write it as "${part}.${name}: a title"`;
    return located(file, piece.line, problem);
  });
}
