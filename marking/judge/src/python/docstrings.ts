// A lab with no tests/ takes its examples from the solution's docstrings.
import * as v from "valibot";
import { LabError } from "../lab/error.js";
import { DOCSTRINGS_FILE, innerPath, partNamedBy } from "../lab/folder.js";
import { HandoutRecord } from "../lab/record.js";
import { solutionLimit } from "../lab/time.js";
import { handInOf, type Source } from "../model/source.js";
import type { Docstring } from "../suites/examples/checks.js";
import { endingText } from "../words/english.js";
import type { PythonLab } from "./lab.js";
import { layOut } from "./layout.js";
import { moduleOf } from "./protocol.js";
import { Session } from "./session.js";

export const DOCSTRINGS = new HandoutRecord<Docstring[]>(
  DOCSTRINGS_FILE,
  v.array(
    v.object({
      id: v.string(),
      path: v.string(),
      line: v.pipe(v.number(), v.minValue(1)),
      text: v.string(),
    }),
  ),
);

type Found = { name: string; line: number; text: string };

export async function docstringsOf(lab: PythonLab): Promise<Docstring[]> {
  const { solution } = lab.folder;
  const session = new Session(lab, layOut(lab, handInOf(solution), []), []);
  const all: Docstring[] = [];
  try {
    for (const file of solution.filter(({ text }) => text.includes(">>>"))) {
      const found = await foundIn(session, file);
      for (const { name, line, text } of found.sort((a, b) => a.line - b.line))
        all.push({
          id: `${partNamedBy(file.path)}.${name || "__doc__"}`,
          path: file.path,
          line,
          text,
        });
    }
  } finally {
    await session.close();
  }
  return all;
}

async function foundIn(session: Session, file: Source): Promise<Found[]> {
  let docstrings: Found[] = [];
  const { end, mayRepeat } = await session.ask(
    { kind: "docstrings", module: moduleOf(innerPath(file)) },
    {
      seconds: () => solutionLimit(session.lab.folder.settings),
      hear: (message) => ({ docstrings } = message as { docstrings: Found[] }),
    },
  );
  if (mayRepeat) return foundIn(session, file);
  if (end)
    throw new LabError(
      file,
      undefined,
      `Python ${endingText(end)} as it looked for its docstrings`,
    );
  return docstrings;
}
