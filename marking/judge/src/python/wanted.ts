// How each of the lab's files is known in a hand-in.
import { partNamedBy, type LabFolder } from "../lab/folder.js";
import { soleProgram, type Wanted } from "../lab/pick.js";
import { isAsHandedOut } from "../lab/translation.js";
import type { Definition } from "../suites/examples/interpreter.js";
import { isUnwritten } from "./source-text.js";

export function wantedFile(
  name: string,
  definitions: readonly Definition[] = [],
  { starter }: LabFolder,
  used: ReadonlySet<string>,
): Wanted {
  const names = definitions.map((each) => each.name).filter((each) => used.has(each));
  const blank = starter.find((each) => partNamedBy(each.name) === partNamedBy(name));
  return {
    name,
    sign: new RegExp(`^(class|def)\\s+(${names.join("|") || "(?!)"})\\s*[(:[]`, "m"),
    isBlank: ({ text }) => isUnwritten(text, blank?.text ?? ""),
  };
}

/** Any of a program's lines may be its work, those under a main guard too. */
export function wantedProgram(
  path: string,
  folder: LabFolder,
): Pick<Wanted, "isBlank" | "anyNameBut"> {
  const blanks = folder.starter.filter(({ name }) => partNamedBy(name) === partNamedBy(path));
  return {
    ...soleProgram(folder),
    isBlank: (source) =>
      source.text.replace(/#.*|"""[^]*?"""/g, "").trim() === "" ||
      blanks.some((blank) => isAsHandedOut(source, blank, folder.settings)),
  };
}
